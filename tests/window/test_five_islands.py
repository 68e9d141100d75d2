# SPDX-License-Identifier: GPL-3.0-or-later
"""The Five Islands by real clicks, from the wizard to the results. Real dice let the test pick the rolls."""

import re

from harness import main
from player import QUIET, Player
from wizard_case import WizardCase

# Ann's tiles lie in the tray's order: hills 2, forest 4, pasture 6, fields 9 and mountains 11.
SET_UP = ["red settlement a2.s", "red road b1-e", "blue settlement a7.s", "blue road b6-e",
          "blue settlement a6.n", "blue road a6-ne", "red settlement a3.se", "red ship a4-sw"]
LANDING = ["red roll 2 2", "red end", "blue roll 3 3", "blue end", "red roll 4 5", "red ship a4-se",
           "red settlement a4.se", "red port ore a4-se", "red oasis b4 ore", "red end"]
# The city's ore can only come from the desert, which has the spare 3.
CITY = ["blue roll 1 2", "blue end", "red roll 1 2", "red end", "blue roll 4 5", "blue end", "red roll 1 1",
        "red city a2.s"]


class FiveIslandsTest(WizardCase):
    def test_sail_to_the_desert_and_win(self):
        app = self.start_five_islands(["Ann", "Ben"], target=6, rules=["Real dice"], settings=QUIET)
        player = Player(self, app, app.wait(lambda: next(self.home.rglob("games/*.hexholm"), None)))
        player.play_all(*SET_UP)
        app.quit()

        player.app = app = self.launch()
        app.click(re.compile("^Continue"), role="button")
        app.click("Play On")
        player.play_all(*LANDING, *CITY)
        app.find("Ann wins!")
        self.assertEqual(app.unnamed_controls(), [])
        app.quit()

        game = self.read_game()
        self.assertEqual((game["Turn"]["winner"], game["Clan red"]["points"]), ("1", "6"))
        self.assertEqual(game["Board"]["oasis"], "b4 ore")


if __name__ == "__main__":
    main()
