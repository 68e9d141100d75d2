# SPDX-License-Identifier: GPL-3.0-or-later
"""A whole game without the pointer."""

import re

from harness import main
from player import KeyboardPlayer, TableTest

PLAYERS = """
[Player 1]
name=Ann
clans=red
[Player 2]
name=Ben
clans=blue
"""


class KeyboardTest(TableTest):
    def expect_focus(self, app, start):
        app.wait(lambda: getattr(app.focused(), "name", "").startswith(start), f"the focus on {start}")

    def test_whole_game(self):
        app, player = self.sit_down(PLAYERS, target=3, kind=KeyboardPlayer)
        self.expect_focus(app, "Prompt")
        app.press("Down")
        self.expect_focus(app, "Build settlement")
        while player.stage == "setup":
            player.play(player.suggest())
        player.play_to_the_end()
        app.find(f"{['Ann', 'Ben'][int(player.engine.value('Turn', 'winner')) - 1]} wins!")

        player.press("Replay")
        app.press("period", "period", "comma")
        app.find(re.compile("^Move 1 of "))
        app.press("Escape")
        app.find("Rematch")

    def test_tab_goes_all_the_way_round(self):
        app, _ = self.sit_down(PLAYERS + "[Clan red]\nsettlements=b2.s\n[Turn]\nstage=roll", "real-dice")
        for key in ["Tab", "shift+Tab"]:
            wanted = {"Main Menu", "Roll the dice", "Roll for Me", "Build city", "Ben: 0 points"}
            for _ in range(70):
                if wanted:
                    app.press(key)
                    focused = app.focused()
                    wanted -= {node.name for node in focused.lineage()[:2]} if focused else set()
            self.assertEqual(wanted, set(), key)

    def test_tab_finds_the_hand_after_its_button_has_gone(self):
        position = PLAYERS + "[Clan red]\nsettlements=b2.s\ncards=knight 1\n[Turn]\nstage=roll"
        app, player = self.sit_down(position, kind=KeyboardPlayer)
        player.press(re.compile("Show Development Cards"))
        player.focus(re.compile("^Knight: 1"))
        self.expect_focus(app, "Knight: 1")

    def test_return_alone_does_nothing_after_a_move(self):
        position = PLAYERS + ("computer=easy\n[Clan red]\nsettlements=b2.s\nroads=b2-se\n"
                              "hand=brick 3;lumber 3\n"
                              "[Clan blue]\nsettlements=d3.n\n[Turn]\nstage=roll")
        app, player = self.sit_down(position, kind=KeyboardPlayer)
        player.focus("Roll the dice")
        app.hold("Return")
        player.engine("red roll")
        app.wait(player.is_saved, "the roll")
        self.expect_focus(app, "Prompt")
        app.press("Return", "Return", "a")
        app.find(re.compile("\nAnn: "), role="label")
        self.assertTrue(player.is_saved())


if __name__ == "__main__":
    main()
