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

    def test_a_mirrored_map_is_drawn_tested_saved_and_played(self):
        app = self.launch()
        app.activate("Create a Scenario")
        hexes = (("Forest", "c2"), ("Hills", "d1"), ("Pasture", "d2"), ("Fields", "e2"), ("Mountains", "b2"))
        for tile, place in hexes:
            app.click(tile)
            app.click(at(place))
            app.find(re.compile(f"^{place}: {tile}"))
        app.click("Home island")
        for _, place in hexes:
            app.click(at(place))
            app.find(re.compile(f"^{place}: .*Home island"))
        app.click("Site for a home port")
        app.click(at("d2-e"))
        app.click("Select island")
        app.click(at("d2"))
        app.click("Mirrored Copy")
        app.find(re.compile(r"^d6: Pasture \d+, Home island"))
        app.find(re.compile(r"^Dots by island: b2.=.(\d+), b6.=.\1$"))

        app.click("Rules")
        app.fill(app.find("Name", role="entry"), "Twins")
        app.fill(app.find(re.compile("^Most players"), role="spin button"), "2\t")
        app.fill(app.find(re.compile("^Points to win"), role="spin button"), "4\t")
        app.activate(app.find(re.compile("^Ships"), role="check box"))
        app.find("The board is ready.")
        app.click("Balance")
        app.click("Test Balance", role="button")
        app.find(re.compile("^Games finished"), timeout=240)
        app.find(re.compile("^Island b2 wins .*\nIsland b6 wins"))
        app.find(re.compile("^Ships: used in"))

        app.click("Save")
        app.find(re.compile("^Saved"))
        app.click("Play")
        app.click("Quick Start")
        app.click(re.compile("^Build settlement"))
        app.find(re.compile("^Build (road|ship)"))

    def test_an_island_by_keyboard_and_by_dragging(self):
        app = self.launch()
        app.activate("Create a Scenario")
        app.click(at("d2"))
        app.click("Hills")
        app.click(at("d3"))
        app.click("Select island")
        app.press("F6")
        app.wait(lambda: getattr(app.focused(), "name", "").startswith("d3"), "the focus on the island")
        app.press("Return", "m")
        app.find(re.compile("^d2: Hills"))
        app.press("shift+Right")
        app.find(re.compile("^d4: Forest"))
        app.drag(at("d4"), at("f5"))
        app.find(re.compile("^f4: Hills"))
        app.press("Delete")
        app.find("f4: Sea")
        app.press("ctrl+z")
        app.find(re.compile("^f5: Forest"))

    def test_pools_barred_corners_and_the_sheet(self):
        app = self.launch(size=(800, 600))
        app.click("More for Classic")
        app.click("Edit a Copy")
        app.activate("No start")
        app.click(at("b2.se"))
        app.find("b2.se: No start")
        app.click("Box")
        app.click("Pool for Random Tiles")
        app.fill(app.find(re.compile("^Hills"), role="spin button"), "2\t")
        app.find("There are too few tiles for the shuffled hexes.")
        app.fill(app.find(re.compile("^Forest"), role="spin button"), "5\t")
        app.wait_gone("There are too few tiles for the shuffled hexes.")
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Play")
        app.find("Quick Start")
        self.assertIn("tiles=hills 2;forest 5;", self.scenario_text("classic-copy"))
        self.assertIn("no-start=b2.se\n", self.scenario_text("classic-copy"))

        app.click("Board")
        app.click("Export Set-up Sheet…")
        sheet = self.home / "sheet.pdf"
        app.choose_file(sheet)
        app.wait(sheet.exists, "the sheet")
        self.assertTrue(sheet.read_bytes().startswith(b"%PDF-"))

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
        app.find(re.compile("^Games finished: 400 of 400"), timeout=400)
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
