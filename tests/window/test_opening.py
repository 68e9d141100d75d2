# SPDX-License-Identifier: GPL-3.0-or-later
"""Files that come from the command line, or are dropped on the window."""

import re
import shutil

from harness import PROGRAM, SOURCE, WindowTest, cli, main

DRAG_PROBE = PROGRAM.parents[2] / "tests/window/drag-probe"


class OpeningTest(WindowTest):
    def copy_map_of_pioneers(self):
        return shutil.copy(SOURCE / "tests/fuzz/pioneers-file/twin-coves", self.home / "twin coves.game")

    def drop(self, app, path):
        desktop = self.desktop
        others = len(desktop.processes)
        desktop.spawn(DRAG_PROBE, path, env={**desktop.env, "GTK_A11Y": "none"})
        probe = app.wait(lambda: desktop.xdotool("search", "--onlyvisible", "--name", "^Drag Probe$",
                                                 check=False).split(), "the probe")[0]
        desktop.xdotool("windowmove", "--sync", probe, 1400, 100)
        app.drag((1450, 150), (640, 400))
        self.addCleanup(desktop.end_processes, others)

    def test_the_alert_about_a_file_has_the_keyboard(self):
        (self.home / "empty.game").touch()
        for path, words in ((self.copy_map_of_pioneers(), "Bridges are dropped"),
                            ("empty.game", "^Could Not Open")):
            app = self.launch(path, size=None)
            app.find(re.compile(words))
            app.press("Return")
            app.wait_gone(re.compile(words))
            app.find("Play Twin Coves")
            app.quit()

    def test_drop_a_map_of_pioneers(self):
        app = self.launch()
        self.drop(app, self.copy_map_of_pioneers())
        app.find(re.compile("Bridges are dropped"))
        app.click("Close")
        app.find("Play Twin Coves")

    def test_drop_a_scenario(self):
        app = self.launch()
        self.drop(app, SOURCE / "tests/setup/desert.hexmap")
        app.find(re.compile("^Added .* to the start page"))

    def test_drop_a_save_on_a_game(self):
        cli("new classic 3 7", f"save {self.home}/first.hexholm",
            "new coalitions 2 7", f"save {self.home}/second.hexholm")
        app = self.launch("first.hexholm")
        app.find(re.compile("^Build settlement"))
        self.drop(app, self.home / "second.hexholm")
        app.find(re.compile("The Coalitions of Catan"))


if __name__ == "__main__":
    main()
