# SPDX-License-Identifier: GPL-3.0-or-later
"""Phones' pages in Chromium, for tests in Python. phones-remote.js holds them."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import CLI

HERE = Path(__file__).resolve().parent
HAS_TOOLS = (all(map(shutil.which, ["node", "zbarimg", os.environ.get("HEXHOLM_CHROMIUM", "chromium")]))
             and (HERE.parents[1] / "node_modules/playwright-core").exists())
needs_browser = unittest.skipUnless(HAS_TOOLS, "needs Chromium, zbarimg, Node.js and `npm ci`")
BOARD = """[Board]
a=-;forest 6;hills 9;pasture 3
b=pasture 4;mountains 8;fields 5;forest 10
c=hills 11;fields 2;desert;mountains 12;forest 4
robber=c3
"""
COLOURS = ["red", "blue", "orange", "white", "green"]


def start_browser(add_cleanup):
    browser = subprocess.Popen(["node", HERE / "phones-remote.js"], text=True, stdin=subprocess.PIPE,
                               stdout=subprocess.PIPE)
    add_cleanup(browser.communicate)
    return browser


class Page:
    """Opens with its first call. Names and texts are regular expressions; see browser.js."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def _call(self, method, pattern, within=None):
        print(json.dumps([self.url, method, pattern, within]), file=self.browser.stdin, flush=True)
        fault = json.loads(self.browser.stdout.readline())
        if fault:
            raise AssertionError(fault)

    def tap(self, name, within=None):
        self._call("tap", name, within)

    def tap_refused(self, name, within=None):
        self._call("tapRefused", name, within)

    def tap_place(self, name="."):
        self._call("tapPlace", name)

    def tap_twice(self, name, within=None):
        self._call("tapTwice", name, within)

    def double_tap_slowly(self, name, within=None):
        self._call("doubleTapSlowly", name, within)

    def lacks(self, text, within=None):
        self._call("lacks", text, within)

    def misses(self, text, within=None):
        self._call("misses", text, within)

    def sees_whole(self, text, within=None):
        self._call("seesWhole", text, within)

    def sees(self, text, within=None):
        self._call("sees", text, within)

    def sees_picture(self, name, within):
        self._call("seesPicture", name, within)


@needs_browser
class HostedTest(unittest.TestCase):
    """Pages against hexholm-cli host."""

    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser(cls.addClassCleanup)

    def host(self, rules, position, n_players=2, board=BOARD):
        """Red is Ann, with a settlement and a road; `position` goes on with her clan."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game = Path(folder.name) / "game.hexholm"
        players = "".join(f"[Player {seat + 1}]\nname={name}\nclans={COLOURS[seat]}\n"
                          for seat, name in enumerate(["Ann", "Ben", "Cy", "Di", "Ed"][:n_players]))
        self.game.write_text(f"[Game]\nformat=2\nseed=7\nrules={rules}\n{board}{players}"
                             f"[Clan red]\nsettlements=a2.s\nroads=a2-se\n{position}\n")
        host = subprocess.Popen([CLI, "host", self.game], stdout=subprocess.PIPE, text=True)
        self.addCleanup(host.communicate)
        self.addCleanup(host.kill)
        return [Page(self.browser, host.stdout.readline().split("url=")[1].strip()) for _ in range(n_players)]
