# SPDX-License-Identifier: GPL-3.0-or-later
"""The Five Islands from the wizard to the victory page. Real dice let the test choose the rolls."""

import re

from harness import main
from wizard_case import WizardCase, at


def get_middle(node):
    x, y, width, height = node.extents
    return complex(x + width / 2, y + height / 2)


class FiveIslandsTest(WizardCase):
    def build(self, app, what, *hexes):
        """Clicks the place where these hexes meet, and answers if that could mean two things."""
        name = re.compile(f"Build {what}.*: .*[0-9a-z]$")

        def find_target():
            wanted = sum(get_middle(app.find(at(place))) for place in hexes) / len(hexes)
            return next((node for node in app.find_all(name, role="button", within="Board")
                         if abs(get_middle(node) - wanted) < 8), None)
        target = app.wait(find_target, f"a place for a {what} at {hexes}")
        app.click(target)
        if " / " in target.name:
            app.click(re.compile(f"^Build {what}: "), within=target.name)

    def roll(self, app, player, first, second):
        app.find(re.compile(f"^{player}, roll"))
        app.activate(f"First die: {first}")
        app.activate(f"Second die: {second}")
        app.find(re.compile(f"^{player}, trade"))

    def pass_turn(self, app, player, first, second):
        self.roll(app, player, first, second)
        app.activate("End turn")

    def test_sail_to_the_desert_and_win(self):
        app = self.set_up("The Five Islands")
        app.click("2 players")
        app.fill("Player 1: Name", "Ann")
        app.fill("Player 2: Name", "Ben")
        app.click("Next")
        self.set_target(app, 6)
        app.activate("Real dice", role="check box")
        app.activate("Open hands", role="check box")
        app.click("Next")
        app.click("b1: Island 1")
        self.lay_by_dragging(app)
        app.click("Next")
        app.click("Island 4")
        app.find("Ben, lay a tile.", role="label")
        app.click("Suggest")
        app.click("Next")
        app.click("Start Game")

        self.build(app, "settlement", "a2", "b1", "b2")
        self.build(app, "road", "b1", "b2")
        self.build(app, "settlement", "f6", "f7", "g7")
        self.build(app, "road", "f7", "g7")
        self.build(app, "settlement", "f5", "f6", "g6")
        self.build(app, "road", "f6", "g6")
        self.build(app, "settlement", "a3", "a4", "b3")
        self.build(app, "ship", "a4", "b3")

        self.pass_turn(app, "Ann", 2, 2)
        self.pass_turn(app, "Ben", 3, 3)
        self.roll(app, "Ann", 4, 5)
        self.build(app, "ship", "a4", "b4")
        self.build(app, "settlement", "a4", "a5", "b4")
        app.click(re.compile("^Place port: Desert"))
        app.click(re.compile("^Place port: Ore port"))
        app.find(re.compile("^Ann, .*desert"))
        app.click(re.compile(r": .*\bOre\b"), role="button")
        app.activate("End turn")

        # The city's ore can only come from the desert, which has the spare 3.
        self.pass_turn(app, "Ben", 1, 2)
        self.pass_turn(app, "Ann", 1, 2)
        self.pass_turn(app, "Ben", 4, 5)
        self.roll(app, "Ann", 1, 1)
        self.build(app, "city", "a2", "b1", "b2")
        app.find("Rematch")
        app.quit()

        game = self.read_game()
        self.assertEqual((game["Turn"]["winner"], game["Clan red"]["points"]), ("1", "6"))
        self.assertEqual(game["Board"]["oasis"], "b4 ore")
        self.assertRegex(game["Board"]["ports"], "ore a[45]-s[ew]")


if __name__ == "__main__":
    main()
