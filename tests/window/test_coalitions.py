# SPDX-License-Identifier: GPL-3.0-or-later
"""Two people play The Coalitions of Catan with the pointer."""

import re

from harness import main
from player import QUIET, Player, TableTest
from wizard_case import WizardCase

BUILDING = ("road", "settlement", "city", "buy")
POSITION = """
[Player 1]
name=Ann
clans=red;orange
[Player 2]
name=Ben
clans=blue;white
[Clan red]
settlements=b2.s
roads=b2-se
hand=brick 1;lumber 1;ore 4
[Clan orange]
settlements=d3.n;d1.s
roads=c3-e
hand=brick 1;lumber 1;wool 1
[Clan blue]
settlements=a3.n
[Clan white]
settlements=e3.s
[Turn]
stage=swap
"""


def find_full_turn(engine):
    """A swap, a bank trade, a desertion of a road and a construction that can follow each other, or None."""
    def search(stages):
        if not stages:
            return []
        moves = [move for move in engine("moves") if move.split()[1] in stages[0] and "." not in move]
        for move in moves[:1] if stages[0] == ("abandon",) else moves:
            engine(move)
            rest = search(stages[1:])
            engine("undo")
            if rest is not None:
                return [move, *rest]
    return search([("swap",), ("bank",), ("abandon",), BUILDING])


class CoalitionsTest(TableTest, WizardCase):
    def test_from_launch_to_victory_with_a_break_on_the_way(self):
        app = self.start_coalitions(["", ""], target=3, rules=["Real dice"], settings=QUIET)
        player = Player(self, app, app.wait(lambda: next(self.home.rglob("games/*.hexholm"), None)))
        while player.stage == "setup":
            player.play(player.suggest())

        player.play("red roll 3 4")
        app.find(re.compile("move the robber"))
        while "red end" not in player.engine("moves"):
            player.play(player.suggest())
        app.find(re.compile("^Player 1 moves the robber"))

        turn = None
        while not turn:
            player.play(next(move for move in player.engine("moves") if move.endswith(" end")))
            player.play(player.best_roll())
            turn = find_full_turn(player.engine)
        for move, stage in zip(turn, ["trade", "trade", "desertion", "build"]):
            player.play(move)
            self.assertEqual(player.stage, stage)

        app.quit()

        player.app = app = self.launch()
        app.find("Continue")
        self.assertFalse(app.has(re.compile(r"\d/\d")), "two clans' points are no fraction")
        app.click(re.compile("^Continue"), role="button")
        app.find("Where We Left Off")
        app.click("Play On")
        player.play_to_the_end()
        app.find(f"Player {player.engine.value('Turn', 'winner')} wins!")
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Rematch")
        app.find("Player 2 (Blue), place your first settlement.")

    def test_skipping_a_stage_is_mentioned_and_undone(self):
        app, player = self.sit_down(POSITION, "coalitions")
        player.play("red road b2-sw")
        app.find("Skipped: Swap, Trade. Undo goes back.")
        app.click("2. Swap")
        app.find("That stage of the turn is over.")
        app.click("Undo")
        player.engine("undo")
        player.play_all("red swap ore wool", "orange road b3-sw")

    def test_last_building_needs_a_second_thought(self):
        app, player = self.sit_down(POSITION, "coalitions")
        self.assertFalse(app.has(re.compile("^Desert a piece: ")))
        player.play("orange abandon d1.s")
        player.play("red abandon b2.s", answer="Desert a piece")

    def test_a_name_that_wraps_stays_in_its_tile(self):
        position = POSITION.replace("Ben", "Bruno").replace("a3.n", "b2.n\nhand=ore 1")
        app, player = self.sit_down(position.replace("e3.s", "a2.n\nhand=ore 1").replace("=swap", "=roll"),
                                    "coalitions;real-dice", size=(1280, 800))
        player.play_all("red roll 3 4", "red robber a2")
        tile = app.find("Rob: Bruno (White)", role="button")
        last = [node for node in tile.walk() if node.role == "label"][-1]
        self.assertLessEqual(last.extents[1] + last.extents[3], tile.extents[1] + tile.extents[3])

    def test_the_log_gives_way_to_a_tip(self):
        app, _ = self.sit_down(POSITION, "coalitions", size=(1280, 800), settings={"tips": True})
        app.press("s")
        app.find("Cancel")

        def is_clear():
            log, tip = app.find("Log", role="list").extents, app.find("Got It").extents
            return tip[0] >= log[0] - 20 and log[1] + log[3] < tip[1]

        app.wait(is_clear, "the tip below the log")

    def test_a_swap_says_what_it_lacks(self):
        app, _ = self.sit_down(POSITION.replace("hand=brick 1;lumber 1;wool 1\n", ""), "coalitions")
        app.click("2. Swap")
        app.find("A swap needs a card from each of your clans, and the two cards must differ.")

    def test_left_clan_stays_on_the_left(self):
        for language in ["", "ar"]:
            app, _ = self.sit_down(POSITION, "coalitions", size=(800, 600), language=language)
            left, right = app.find_all(re.compile("Ann"), role="group")
            self.assertLess(left.extents[0], right.extents[0])
            name, points = [node for node in left.walk() if node.role == "label"][:2]
            self.assertEqual(points.name, "1", "red has one settlement, and orange two")
            self.assertEqual(name.extents[0] > points.extents[0], language == "ar", "the panel is mirrored")
            app.quit()


if __name__ == "__main__":
    main()
