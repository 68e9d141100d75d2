# SPDX-License-Identifier: GPL-3.0-or-later
"""Phones' pages in Chromium, for tests in Python. phones-remote.js holds them."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
HAS_TOOLS = (all(map(shutil.which, ["node", "zbarimg", os.environ.get("HEXHOLM_CHROMIUM", "chromium")]))
             and (HERE.parents[1] / "node_modules/playwright-core").exists())
needs_browser = unittest.skipUnless(HAS_TOOLS, "needs Chromium, zbarimg, Node.js and `npm ci`")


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

    def sees(self, text, within=None):
        self._call("sees", text, within)

    def sees_picture(self, name, within):
        self._call("seesPicture", name, within)
