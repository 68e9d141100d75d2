# SPDX-License-Identifier: GPL-3.0-or-later
"""Tests of the real window. docs/development/testing.md describes how to write one."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from .app import APP_ID, CLI, NEW_GTK, PROGRAM, SOURCE, App
from .desktop import Desktop, wait_until

__all__ = ["APP_ID", "CLI", "NEW_GTK", "PROGRAM", "SOURCE", "App", "Desktop", "WindowTest", "cli", "main",
           "wait_until"]


def cli(*lines):
    """Run lines through `hexholm-cli shell`, and return its replies without the closing "ok"s."""
    shell = subprocess.run([CLI, "shell"], input="\n".join(lines) + "\n", text=True, capture_output=True)
    if shell.returncode != 0:
        raise AssertionError(f"hexholm-cli failed:\n{shell.stdout[-2000:]}{shell.stderr}")
    return [line for line in shell.stdout.splitlines() if line != "ok"]


class WindowTest(unittest.TestCase):
    """Each class has a desktop, and each test a home folder that its launches share."""

    desktop_options = {}
    app_class = App

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(**cls.desktop_options)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        self.apps = []

    def launch(self, *arguments, **options):
        self.addCleanup(self._end_from, len(self.desktop.processes))
        self.apps.append(self.app_class(self.desktop, *arguments, **{"home": self.home, **options}))
        return self.apps[-1]

    def _end_from(self, index):
        try:
            for app in self.apps:
                if not app.ended:
                    app.settle()
                    app.check_alive()
        finally:
            self.apps.clear()
            self.desktop.end_processes(index)

    def describe_failure(self):
        for app in self.apps:
            if app.process.poll() is None:
                picture = PROGRAM.parents[2] / f"failed-{self._testMethodName}.png"
                app.screenshot(picture)
                yield f"{picture} shows:\n{app.dump()}"
            yield app.log


class TapResult(unittest.TestResult):
    reported = 0

    def report(self, verdict, test, remark=""):
        self.reported += 1
        print(f"{verdict} {self.reported} {test.id().removeprefix('__main__.')}{remark}", flush=True)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addError(self, test, err):
        super().addError(test, err)
        self.report("not ok", test)
        try:
            if isinstance(test, WindowTest):
                print(*test.describe_failure(), sep="\n", file=sys.stderr)
        except Exception as error:
            print(f"no picture of the failure: {error}", file=sys.stderr)
        print(self.errors[-1][1], file=sys.stderr, flush=True)

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(test, err)


def main():
    """Run the calling file's tests, or those whose names contain an argument, and print TAP."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in sys.argv[1:]] or None
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.reported}")
    sys.exit(0 if result.testsRun and result.wasSuccessful() else 1)
