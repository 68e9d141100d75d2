# SPDX-License-Identifier: GPL-3.0-or-later
"""What version 0.1.0 stored in GSettings is still found. Its schema is in format-1: never change that."""

import unittest
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent


def list_keys(path):
    return {(schema.get("id"), schema.get("path"), key.get("name"), key.get("type"), key.findtext("default"))
            for schema in ElementTree.parse(path).iter("schema") for key in schema.iter("key")}


class SettingsTest(unittest.TestCase):
    def test_every_key_keeps_its_place_type_and_default(self):
        [schema] = (HERE.parents[1] / "data").glob("*.gschema.xml")
        old = list_keys(HERE / "format-1/settings-schema.xml")
        self.assertEqual(len(old), 13)
        self.assertEqual(old - list_keys(schema), set())


if __name__ == "__main__":
    unittest.main()
