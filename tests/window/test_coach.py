# SPDX-License-Identifier: GPL-3.0-or-later
"""A hint with its reasons, the review of a finished game, and the expert among the levels."""

import re

from harness import WindowTest, cli, main
from small_game import POSITION

# Each is a city away from the target.
RACE = POSITION.replace("target=10", "target=3").replace("name=Ann", "name=<b>Ann</b>") + """[Clan red]
settlements=b2.s;c1.s
hand=wool 4;grain 2;ore 2
[Clan blue]
settlements=a3.n;c5.s
hand=grain 2;ore 3
[Turn]
stage=build
"""


class CoachTest(WindowTest):
    def open_race(self, *moves, rules="open-hands"):
        game = self.home / "game.hexholm"
        game.write_text(RACE.replace("rules=open-hands", f"rules={rules}"))
        cli(f"open {game}", *moves, f"save {game}")
        return self.launch("game.hexholm", size=(800, 600))

    def test_a_hint_says_why(self):
        app = self.open_race()
        app.click("Hint")
        app.find("Hint: Trade with the bank: 4 wool for 1 ore")
        app.find(re.compile("^This leads to a win in this very turn. This lets <b>Ann</b> build a city"))
        app.click("Show Runner-Up")
        app.find(re.compile("^Runner-up: "))
        app.find(re.compile(r"about \d+%, against 100% with the best move"))
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Show Best Move")
        app.find(re.compile("^Hint: "))
        app.click("Make This Move")
        app.find("Ore: 3")

    def test_an_expert_takes_a_seat(self):
        app = self.open_race()
        app.click(re.compile("^<b>Ann</b>: 2 points"), role="button")
        self.assertIn("looks beyond its own turn", app.find("Expert Computer").description)
        app.click("Expert Computer")
        app.find("<b>Ann</b> wins!")

    def test_a_review_leads_back_to_a_missed_win(self):
        app = self.open_race("red end", "blue roll 1 1")
        app.click("Play On")
        app.click(re.compile("^Build city: Hills 2"))
        app.click("Review")
        self.assertRegex(app.find("Chance to Win", role="image").description, "Ben;.*: 100$")
        app.find(re.compile("^Ben won "))
        app.find("Played: End turn")
        app.find(re.compile("^2. Build city: "))
        app.find("The computer found no costly decision.")
        self.assertIn("Luck with the dice", " ".join(app.texts()))
        self.assertEqual(app.unnamed_controls(), [])

        app.click(re.compile("^Replay: Turn 1: "))
        app.find("Move 0 of 3")
        app.find("Better: Trade with the bank: 4 wool for 1 ore")
        app.click("Review")
        app.click(re.compile("^Play On from Here: Turn 1: "))
        app.find("This is a new game. The original is on the start page.")
        app.find("<b>Ann</b>, trade, build or end your turn.")
        self.assertFalse(app.has("Review"))

        def read_games():
            return ["winner=2" in game.read_text() for game in self.home.rglob("games/*.hexholm")]

        app.click("End turn")
        app.wait(lambda: sorted(read_games()) == [False, True], "the new game beside the finished one")

    def test_a_review_of_a_game_without_dice_has_no_luck_with_them(self):
        app = self.open_race("red bank wool ore", "red city b2.s", rules="calendar")
        app.click("Review")
        app.find(re.compile("^<b>Ann</b> won "))
        self.assertIn("Luck with drawn cards", " ".join(app.texts()))
        self.assertNotIn("dice", " ".join(app.texts()))

    def test_a_click_on_the_chart_replays_a_game_from_a_file(self):
        app = self.open_race("red end", "blue roll 1 1", "blue city a3.n")
        finished = (self.home / "game.hexholm").read_text()
        app.click("Review")
        app.find("Played: End turn")
        app.click("Chance to Win", role="image")
        app.find("Move 1 of 3")
        app.click("Play On from Here")
        app.find("This is a new game. The original stays in its file.")
        self.assertEqual((self.home / "game.hexholm").read_text(), finished)


if __name__ == "__main__":
    main()
