# SPDX-License-Identifier: GPL-3.0-or-later
"""The links and pictures of the README and the pages under docs."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
README = SOURCE / "README.md"
PAGES = sorted((SOURCE / "docs").rglob("*.md"))


def read_prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def list_anchors(page):
    """As GitHub makes them of the headings."""
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.*)", read_prose(page))]


def list_links(page):
    """The file and the anchor of each relative link or picture."""
    for target in re.findall(r"\]\((?!\w+:)([^)]+)\)", read_prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


class DocsTest(unittest.TestCase):
    def test_every_link_and_picture_resolves(self):
        broken = [f"{page.relative_to(SOURCE)}: {file.name}#{anchor}"
                  for page in [README, *PAGES] for file, anchor in list_links(page)
                  if not file.exists() or anchor and anchor not in list_anchors(file)]
        self.assertEqual(broken, [])

    def test_the_readme_lists_every_page(self):
        self.assertTrue(PAGES)
        self.assertEqual(set(PAGES) - {file for file, _ in list_links(README)}, set())

    def test_every_screenshot_is_shown(self):
        shown = {file for page in [README, *PAGES] for file, _ in list_links(page)}
        self.assertEqual(set((SOURCE / "docs/screenshots").iterdir()) - shown, set())


if __name__ == "__main__":
    unittest.main()
