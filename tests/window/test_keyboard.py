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
        self.expect_focus(app, "Build settlement")
        while player.stage == "setup":
            player.play(player.suggest())
        self.expect_focus(app, "Roll the dice")
        player.play_to_the_end()
        app.find(f"{['Ann', 'Ben'][int(player.engine.value('Turn', 'winner')) - 1]} wins!")

        player.press("Replay")
        app.press("period", "period", "comma")
        app.find(re.compile("^Move 1 of "))
        app.press("Escape")
        app.find("Rematch")

    def test_tab_goes_all_the_way_round(self):
        app, _ = self.sit_down(PLAYERS + "[Clan red]\nsettlements=b2.s\n[Turn]\nstage=roll", "real-dice")
        self.expect_focus(app, "First die")
        for key in ["Tab", "shift+Tab"]:
            wanted = {"Main Menu", "Roll the dice", "Roll for Me", "Build city", "Ben: 0 points"}
            for _ in range(50):
                if wanted:
                    app.press(key)
                    focused = app.focused()
                    wanted -= {node.name for node in focused.lineage()[:2]} if focused else set()
            self.assertEqual(wanted, set(), key)

    def test_return_follows_a_seven(self):
        position = PLAYERS + ("[Clan red]\nsettlements=b2.s\nhand=ore 8\n"
                              "[Clan blue]\nsettlements=d3.n\nhand=wool 1\n[Turn]\nstage=roll")
        app, player = self.sit_down(position, "real-dice", kind=KeyboardPlayer)
        player.play("red roll 3 4")
        for name in ["Show Cards", *["Discard card: Ore"] * 4]:
            self.expect_focus(app, name)
            app.press("Return")
        self.expect_focus(app, "Move the robber")


if __name__ == "__main__":
    main()
