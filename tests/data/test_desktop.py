# SPDX-License-Identifier: GPL-3.0-or-later
"""What ties the program to the desktop, where no ready validator looks."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
DATA = Path(os.environ["HEXHOLM_DATA"])
APP_ID = re.search(r"app_id = '(.*)'", (SOURCE / "meson.build").read_text())[1]


def ask_cli(*arguments):
    return subprocess.run([DATA.parent / "src/cli/hexholm-cli", *arguments], check=True, capture_output=True,
                          text=True).stdout


class DesktopTest(unittest.TestCase):
    @unittest.skipUnless(shutil.which("update-mime-database"), "needs shared-mime-info")
    def test_saves_scenarios_and_rules_have_the_types_that_the_desktop_file_opens(self):
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, "mime/packages")
            packages.mkdir(parents=True)
            shutil.copy(DATA / f"{APP_ID}.xml", packages)
            update = subprocess.run(["update-mime-database", packages.parent], capture_output=True, text=True,
                                    env={**os.environ, "XDG_DATA_HOME": folder}, check=True)
            self.assertEqual(update.stderr, "")
            globs = (packages.parent / "globs2").read_text()
        types = [re.search(rf":(.*):\*\.{suffix}$", globs, re.M)[1]
                 for suffix in ("hexholm", "hexmap", "hexrule")]
        desktop_file = (DATA / f"{APP_ID}.desktop").read_text(encoding="utf-8")
        self.assertIn(f"\nMimeType={';'.join(types)};\n", desktop_file)
        metainfo = ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml")
        self.assertEqual([each.text for each in metainfo.findall("provides/mediatype")], types)

    def test_the_screenshots_are_in_the_source(self):
        images = ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml").findall(".//image")
        self.assertTrue(images)
        for image in images:
            self.assertTrue((SOURCE / image.text.partition("/main/")[2]).is_file(), image.text)

    @unittest.skipUnless(shutil.which("groff"), "needs groff")
    def test_the_man_pages_format_without_warnings(self):
        for name in ("hexholm.6", "hexholm-cli.6"):
            groff = subprocess.run(["groff", "-man", "-ww", "-z", DATA / name], capture_output=True)
            self.assertEqual((groff.returncode, groff.stderr), (0, b""))

    def test_the_man_page_has_every_command_and_option(self):
        page = (DATA / "hexholm-cli.6").read_text().replace("\\-", "-")
        commands = re.findall(r"(?m)^  hexholm-cli ([a-z]+)", ask_cli("--help"))
        self.assertIn("shell", commands)
        for command in commands:
            self.assertIn(f"hexholm-cli {command}", page)
            for option in re.findall(r"--[a-z-]+", ask_cli(command, "--help")):
                self.assertIn(option, page)

    def test_the_newest_release_is_this_version(self):
        release = ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml").find("releases/release")
        self.assertEqual(ask_cli("--version"), f"hexholm-cli {release.get('version')}\n")

    def test_the_sandbox_has_a_network_for_phones_but_no_files(self):
        manifest = json.loads((SOURCE / f"flatpak/{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(manifest["finish-args"], ["--socket=wayland", "--socket=fallback-x11",
                                                        "--share=ipc", "--device=dri", "--socket=pulseaudio",
                                                        "--share=network"])


if __name__ == "__main__":
    unittest.main()
