# SPDX-License-Identifier: GPL-3.0-or-later
"""The new-game wizard, by pointer and by keyboard. What comes of it is read from the autosaved game."""

import re

from harness import main
from wizard_case import EASY, HARD, ISLAND, TITLE_BAR, WizardCase, at, click_anew, get_hex

CENTRE = ["b4", "c4", "c5", "d3", "d4", "d5", "e4", "e5", "f4"]


class WizardTest(WizardCase):
    def describe(self, app, places):
        return [app.find(at(place)).name.partition(": ")[2] for place in places]

    def expect_focus(self, app, name):
        app.wait(lambda: getattr(app.focused(), "name", None) == name, f"the focus on {name}")

    def tab_to(self, app, name, key="Tab"):
        for _ in range(40):
            if getattr(app.focused(), "name", None) == name:
                return
            app.press(key)
        self.fail(f"{key} never reaches {name}")

    def test_islands_by_pointer_survive_closing(self):
        app = self.set_up("The Five Islands", size=(800, 600))
        app.click("2 players")
        app.fill("Player 1: Name", "<b>Ann</b> %s")
        self.seat_computer(app, 2)
        app.click("Centre")
        app.click("In turns")
        app.drag("Gold", "d4: Empty")
        app.wait(lambda: len(app.find_all(re.compile(": Empty$"), role="button")) == 7, "the computer's tile")
        app.click("Next")
        app.find("7 tiles are still missing.", role="label")
        app.click("Foggy")
        app.find("The board is ready.")
        self.assertEqual(len(set(self.describe(app, CENTRE))), 1)
        self.assertFalse(app.has("Spare disc"))
        app.click("Misty")
        app.wait(lambda: len(app.find_all(at("[b-f][3-5]"), role="button")) == 7, "the discs to swap")
        app.click("In turns")
        app.find("d4: Gold")
        app.click("Balanced")
        app.drag("Disc 3", at("d4"))
        app.find(re.compile("^d4: Pasture 3"))
        app.find("Disc 11")

        app.click("Next")
        click_anew(app, "Start Game")
        app.find("Pick an island first.", role="label")
        app.click("a2: Island 1")
        app.click("Forest")
        app.click("a3: Empty")
        app.click("a2: Empty")
        app.drag("a3: Forest", "a2: Hills")
        app.find("a3: Hills")
        app.drag("Pasture", "a2: Forest")
        app.find("Forest", enabled=True)
        app.drag("a3: Hills", "Fields")
        app.find("a3: Empty")
        app.click("Start Game")
        app.find("4 tiles are still missing.", role="label")
        self.assertEqual(app.unnamed_controls(), [])

        app.click("Previous")
        app.click("Next")
        app.click("Suggest")
        app.click("Undo")
        app.find("a2: Pasture")
        app.quit()

        app = self.launch(size=(800, 600))
        app.click("Finish Setting Up")
        app.find("<b>Ann</b> %s, pick a place for: Hills")
        app.find("a2: Pasture")
        app.click("Clear")
        self.lay_islands_and_start(app)

        game = self.read_game()
        self.assertEqual([get_hex(game, place) for place in ISLAND],
                         ["hills 2", "forest 4", "pasture 6", "fields 9", "mountains 11"])
        self.assertIn("any a3-e", game["Board"]["ports"])
        self.assertEqual((get_hex(game, "d4"), game["Board"]["oasis-disc"]), ("pasture 3", "11"))
        self.assertEqual(game["Clan red"]["home"], "a2")
        self.assertEqual(game["Player 1"]["name"], "<b>Ann</b> %s")
        self.assertEqual(game["Player 2"]["computer"], "easy")
        app.quit()

        app = self.launch()
        app.find("Set Up Classic")
        self.assertFalse(app.has("Finish Setting Up"))
        app.click("Set Up Classic")
        self.assertEqual(app.find("Player 1: Name").text, "<b>Ann</b> %s")

    def test_rules_colours_and_swaps(self):
        app = self.set_up("Classic")
        app.click("Player 1: Red")
        app.click("Blue")
        app.find("Player 2: Red")
        app.click("Rules")
        app.click("Home islands", role="check box")
        app.find("Each clan needs a home island of its own.", role="label")
        app.wait(lambda: not app.find("Home islands", role="check box").checked, "the switch to go back")
        app.activate("Oasis", role="check box")
        self.set_target(app, 8)
        self.assertEqual(app.unnamed_controls(), [])

        app.click("Board")
        app.click("Fair")
        first, second, *_ = [name for name in ["c2", "c3", "c4"] if "Desert" not in app.find(at(name)).name]
        (terrain, _, *_), (_, number, *_) = [text.split() for text in self.describe(app, [first, second])]
        app.drag(at(first), at(second))
        app.find(re.compile(f"^{second}: {terrain} {number}"))
        app.click("Discs", role="button")
        app.click(at(first))
        app.click(at(second))
        app.find(re.compile(f"^{first}: \\w+ {number}\\b"))
        app.click("Ports")
        ore, wool = [app.find(re.compile(f": {kind} port")) for kind in ["Ore", "Wool"]]
        app.drag(ore, wool)
        app.find(re.compile(f"^{wool.name.split(':')[0]}: Ore port"))
        app.click("Start Game")

        game = self.read_game()
        self.assertEqual((game["Game"]["rules"], game["Game"]["target"]), ("oasis", "8"))
        self.assertEqual(game["Player 1"]["clans"], "blue")
        self.assertRegex(get_hex(game, second), f"^{terrain.lower()} ")
        self.assertRegex(get_hex(game, first), f" {number}$")
        self.assertIn(f"ore {wool.name.split(':')[0]}", game["Board"]["ports"])

    def test_keyboard_alone(self):
        app = self.launch()
        app.find("Set Up The Five Islands")
        self.tab_to(app, "Set Up The Five Islands")
        app.press("Return")
        self.expect_focus(app, "Next")
        self.tab_to(app, "Player 4: Name", "shift+Tab")
        app.press("ctrl+Return")
        self.tab_to(app, "Coalitions")
        app.press("space")
        app.find("The game is now for 2 players.")
        app.press("ctrl+Return")
        self.tab_to(app, "Balanced")
        self.tab_to(app, "Misty", "Down")
        app.press("ctrl+Return")

        self.expect_focus(app, "a2: Island 1")
        app.pause()
        app.press("Return")
        for place in ISLAND[:4] * 2:
            app.wait(lambda: getattr(app.focused(), "name", "").startswith(place), f"the focus on {place}")
            app.pause()
            app.press("Return")
        self.expect_focus(app, "a3-e: Empty")
        app.press("Down", "Return")
        self.expect_focus(app, "Done")

        self.tab_to(app, "Tiles")
        app.press("Return")
        app.press("shift+Tab", "shift+Tab")
        self.tab_to(app, "a2: Hills 2", "Page_Down")
        app.press("Return", "Right", "Return")
        app.find(re.compile("^a3: Hills 4"))
        app.press("Delete")
        app.find("a3: Empty")
        app.press("ctrl+z", "ctrl+Return")

        for clan in ["Player 2 (Blue)", "Player 1 (Orange)", "Player 2 (White)"]:
            app.find(re.compile(f"^{re.escape(clan)}, pick"))
            self.tab_to(app, "Suggest", "shift+Tab")
            app.press("Return")
            app.pause()
            app.press("ctrl+Return")

        game = self.read_game()
        self.assertEqual([get_hex(game, place) for place in ISLAND[:2]], ["forest 2", "hills 4"])
        self.assertIn("any c1-sw", game["Board"]["ports"])
        self.assertEqual(len(game["Board"]["face-down-tiles"].split(";")), 7)
        self.assertEqual((game["Player 1"]["clans"], game["Game"]["target"]), ("red;orange", "10"))

    def test_order_starter_and_shorter_game(self):
        app = self.set_up("The Coalitions of Catan", size=(800, 600))
        self.seat_players(app, ["Ann Lee", "", HARD])
        app.click("Player 1: Move Down")
        app.wait(lambda: app.find("Player 2: Name").text == "Ann Lee", "Ann to move")
        app.click("Red starts")
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Rules")
        app.click("Shorter game", role="check box")
        app.click("Quick Start")

        game = self.read_game()
        seats = [game[f"Player {seat}"] for seat in (1, 2, 3)]
        self.assertEqual([(seat.get("name", ""), seat.get("computer", ""), seat["clans"]) for seat in seats],
                         [("Ann Lee", "", "red;white"), ("", "hard", "orange;brown"), ("", "", "blue;green")])
        self.assertEqual(game["Game"]["target"], "8")

    def test_play_goes_to_the_islands(self):
        app = self.launch(settings={"last-players": [("", "easy", ""), ("Ann", "", ""), ("Ben", "", ""),
                                                     ("", "hard", "")]})
        app.double_click("Play The Five Islands")
        app.find("Ann, pick an island.")
        app.find("Spare disc")
        self.lay_islands_and_start(app)
        self.assertEqual(self.read_game()["Player 3"]["name"], "Ben")

    def test_whole_ways_to_the_table(self):
        app = self.start_coalitions(["Ann", EASY], target=5, rules=["Real dice"])
        game = self.read_game()
        self.assertEqual((game["Game"]["rules"], game["Game"]["target"]), ("coalitions;real-dice", "5"))
        app.quit()
        self.assertEqual(list(self.home.rglob("games/*")), [], "nobody has laid or moved anything")
        (self.home / ".config/glib-2.0/settings/keyfile").unlink()

        self.start_five_islands(["Ann", HARD, EASY, "Ben"], centre="Foggy").quit()
        game = self.read_game()
        self.assertEqual((game["Clan red"]["home"], game["Player 4"]["name"]), ("a2", "Ben"))
        self.assertEqual(len(game["Board"]["face-down-tiles"].split(";")), 9)

    def expect_step(self, app, title):
        """Nothing marks that no more will happen, so a harmless key takes a turn through the input first."""
        app.press("Shift_L")
        app.wait(lambda: {"pressed", "checked"} & app.find(title, role="button").states, f"the step {title}")

    def go_through_islands(self, app, act):
        """`act` presses a control once too often. With whole islands, nothing else would stop it."""
        act("Set Up The Five Islands")
        self.expect_step(app, "Players")
        for step in ("Rules", "Centre", "Islands"):
            act("Next")
            self.expect_step(app, step)
        act("a2: Island 1")
        app.find("Player 1, pick a place for: Hills")
        act("a2: Empty")
        app.find("Player 1, pick a place for: Forest")
        for player in (1, 2, 3, 4):
            app.find(re.compile(f"^Player {player}, pick"))
            app.activate("Suggest")
            app.find(re.compile(f"^Player {player}, your island is ready"))
            if player < 4:
                app.activate("Done")
        for player in (3, 2, 1):
            app.activate("Previous")
            app.find(re.compile(f"^Player {player}, your island is ready"))
        for player in (2, 3, 4):
            act("Done")
            app.find(re.compile(f"^Player {player}, your island is ready"))
        act("Start Game")
        app.wait_gone("Quick Start")
        app.quit()
        self.assertEqual(self.read_game()["Clan red"].get("settlements", ""), "")

    def test_double_click_acts_once(self):
        app = self.launch()

        def double_click(name):
            app.hover(TITLE_BAR)
            app.double_click(name)
        self.go_through_islands(app, double_click)

    def test_held_return_acts_once(self):
        app = self.launch()

        def hold(name):
            app.find(name)
            self.tab_to(app, name)
            app.pause()
            app.hold("Return", 1.5)
        self.go_through_islands(app, hold)


if __name__ == "__main__":
    main()
