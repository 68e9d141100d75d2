# SPDX-License-Identifier: GPL-3.0-or-later
"""No double click and no repeating key acts for the next person, however the decider changes."""

import re

from harness import SOURCE, main
from player import QUIET, KeyboardPlayer, Player, TableTest

POSITIONS = SOURCE / "tests/play/positions"
TWO = "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
THREE = TWO + "[Player 3]\nname=Cy\nclans=orange\n"
HANDS = ("[Clan red]\nsettlements=b2.s\nhand=ore 1\n[Clan blue]\nsettlements=d3.n\nhand=wool 1\n"
         "[Clan orange]\nsettlements=e3.s\nhand=wool 1\n[Turn]\nstage=build")


class Clicker(Player):
    def hammer(self, name):
        """A double click, and then more clicks than anybody makes by accident."""
        self.app.double_click(name, role="button")
        self.app.click_again(3)


class Typist(KeyboardPlayer):
    def hammer(self, name):
        self.focus(name)
        self.app.hold("Return")
        self.app.press(*["Return"] * 4)


class HandOverTest(TableTest):
    def open(self, name, kind):
        game = POSITIONS / f"{name}.hexholm"
        app = self.launch(game, settings=QUIET)
        app.find("Board")
        if app.has("Play On"):
            app.click("Play On")
            app.wait_gone("Play On")
        return app, kind(self, app, game)

    def assert_nothing_more(self, app, player, *moves):
        """The window has made just these moves, and shows no hand."""
        for move in moves:
            player.engine(move)
        # Events are handled in order, so this one comes after all that were hammered.
        app.press("F1")
        app.wait_gone("Board")
        app.press("alt+Left")
        app.find("Board")
        app.wait(player.is_saved, f"only {moves}")
        self.assertFalse(app.has(re.compile(r"^(Brick|Lumber|Wool|Grain|Ore): [1-9]"), role="button"))
        app.quit()

    def test_discards(self):
        for kind in Clicker, Typist:
            app, player = self.open("two-discards", kind)
            player.uncover()
            for count in range(1, 5):
                player.press(re.compile("^Discard card: Ore"))
                app.find(f"Chosen: {count} of 4")
            player.hammer("Confirm")
            self.assert_nothing_more(app, player, *["red discard ore"] * 4)

    def test_gold_picks(self):
        for kind in Clicker, Typist:
            app, player = self.open("two-gold-picks", kind)
            player.press("Take: Ore")
            player.hammer("Confirm")
            self.assert_nothing_more(app, player, "red take ore")

    def test_special_building(self):
        for kind in Clicker, Typist:
            app, player = self.open("special-building", kind)
            player.hammer("End turn")
            self.assert_nothing_more(app, player, "red end")

    def test_a_held_letter(self):
        app, player = self.open("special-building", Typist)
        app.hold("e")
        app.press("e", "e")
        self.assert_nothing_more(app, player, "red end")

    def test_end_of_turn(self):
        for kind in Clicker, Typist:
            app, player = self.sit_down(THREE + HANDS, kind=kind)
            player.hammer("End turn")
            self.assert_nothing_more(app, player, "red end")

    def test_set_up(self):
        app, player = self.sit_down(TWO, kind=Typist)
        player.play("red settlement b2.s")
        app.press("b")
        app.hold("Return")
        app.press(*["Return"] * 4)
        app.find("Ben, place your first settlement.")
        app.press("ctrl+r")
        app.find("Move 2 of 2")

    def test_answers_to_an_offer(self):
        for kind in Clicker, Typist:
            app, player = self.sit_down(THREE + HANDS, kind=kind)
            player.uncover()
            player.press("Ore: 1")
            player.press("You get: Wool: 0")
            player.hammer("Offer to Players")
            app.find("Ben: Show Cards")
            player.hammer("Ben: Decline")
            app.find("Declined")
            app.press("a")
            app.find(re.compile("^Ann, .*Who takes the offer"), role="label")
            self.assertTrue(app.has("Cy: Show Cards"))
            app.quit()


if __name__ == "__main__":
    main()
