# SPDX-License-Identifier: GPL-3.0-or-later
"""The board editor, from an empty sea to a game."""

import re

from harness import WindowTest, cli, main
from wizard_case import at


class EditorTest(WindowTest):
    def scenario_text(self, name):
        return next(self.home.rglob(f"scenarios/{name}.hexmap")).read_text()

    def test_draw_save_and_play(self):
        app = self.launch(size=(800, 600))
        app.activate("Create a Scenario")
        app.click("Save")
        app.find("The Scenario Was Not Saved")
        app.press("Escape")
        app.wait_gone("The Scenario Was Not Saved")

        app.drag(at("c3"), at("c5"))
        app.find(re.compile("^c4: Forest"))
        app.press("ctrl+z")
        app.find("c3: Sea")
        app.find("c5: Sea")
        app.click("Redo")
        for tile, place in (("Hills", "d3"), ("Pasture", "d4"), ("Fields", "d5"), ("Random tile", "e4")):
            app.click(tile)
            app.click(at(place))
            app.find(re.compile(f"^{place}: {tile}"))
        app.find(re.compile("resource is not produced"))
        app.drag(app.find("Mountains"), at("e5"))
        app.find("The board is ready.")

        app.click("Disc 6")
        app.click(at("c3"))
        app.click(at("c4"))
        app.find("Red numbers lie side by side.")
        app.click(re.compile("^Ore port"))
        app.click(at("c2-e"))
        app.find(re.compile("^c2-e: Ore port"))

        app.click("Rules")
        app.fill(app.find("Name", role="entry"), "Tiny <b>&")
        self.assertEqual(app.unnamed_controls(), [])
        app.press("ctrl+s")
        app.find(re.compile("^Saved"))
        self.assertIn("c=-;sea;forest 6;forest 6;forest", self.scenario_text("tiny-b"))
        path = next(self.home.rglob("tiny-b.hexmap"))
        self.assertIn("ports=ore c2-e", cli(f"new {path} 2 1", "show"))

        app.click("Back")
        app.activate("Play Tiny <b>&")
        app.find(re.compile("^Build settlement.*Forest 6"))

    def test_unsaved_work_survives_closing(self):
        app = self.launch()
        app.activate("Create a Scenario")
        app.click(at("d4"))
        app.find(re.compile("^d4: Forest"))
        app.quit()

        app = self.launch()
        app.activate("Create a Scenario")
        app.find(re.compile("^d4: Forest"))
        app.click("Undo")
        app.find("d4: Sea")

    def test_save_keeps_a_hand_edit(self):
        app = self.launch()
        app.click("More for Classic")
        app.click("Edit a Copy")
        app.click("Save")
        app.find(re.compile("^Saved"))
        by_hand = "# By hand\n" + self.scenario_text("classic-copy")
        next(self.home.rglob("scenarios/classic-copy.hexmap")).write_text(by_hand)

        app.click("c3: Random tile")
        app.click("Play")
        app.click("Save a Copy")
        app.find("Quick Start")
        self.assertEqual(self.scenario_text("classic-copy"), by_hand)
        self.assertIn("c=?;?;forest", self.scenario_text("classic-copy-copy"))

    def test_keyboard(self):
        app = self.launch()
        app.activate("Create a Scenario")
        app.wait(lambda: getattr(app.focused(), "name", "").endswith(": Sea"), "the focus on a hex")
        app.press("Return")
        app.find(re.compile(r"^\w+: Forest"))
        app.press("F6", "Right", "space", "F6", "Right", "Return")
        app.find(re.compile(r"^\w+: Pasture"))
        app.find(re.compile(r"^\w+: Forest"))

    def test_copy_and_balance(self):
        app = self.launch()
        app.click("More for Classic")
        app.click("Edit a Copy")
        app.click("Desert")
        app.click("c3: Random tile")
        app.find("c3: Desert")
        app.click("Rules")
        app.fill(app.find(re.compile("^Most players"), role="spin button"), "2\t")
        app.fill(app.find(re.compile("^Points to win"), role="spin button"), "3\t")
        app.click("Balance")
        app.click("Test Balance", role="button")
        app.find(re.compile("^Games finished: 400 of 400"), timeout=120)
        app.find(re.compile("^Wins by Seat"))
        app.click("Undo")
        app.wait_gone(re.compile("^Games finished"))
        app.click("Test Balance", role="button")
        app.click("Cancel")
        app.find("Test Balance", role="button")

        app.click("Play")
        app.find("Quick Start")
        self.assertIn("c=?;?;desert;?;?", self.scenario_text("classic-copy"))


if __name__ == "__main__":
    main()
