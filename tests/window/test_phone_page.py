# SPDX-License-Identifier: GPL-3.0-or-later
"""The page at 360x640: double taps, and what must be in sight."""

from harness import main
from phone_pages import BOARD, HostedTest

BUILDING = "[Turn]\nstage=build"


class PageTest(HostedTest):
    def test_a_double_tap_acts_once_and_is_not_scolded(self):
        ann, ben = self.host("", f"hand=brick 1;lumber 1;wool 1;grain 1;ore 1\n{BUILDING}")
        ann.tap("^Trade")
        # The hand takes this button's place, and a tap on a card would begin another trade.
        ann.double_tap_slowly("^Close", "#panel")
        ann.lacks("You give")
        ann.tap_twice("^End turn")
        ann.lacks(".", "#notice")
        ben.sees("Ben, roll the dice", "#prompt")

    def test_an_offer_with_two_counter_offers_fits(self):
        ann, *others = self.host("", "hand=brick 2\n[Clan blue]\nhand=ore 1\n[Clan orange]\nhand=ore 1\n"
                                 + BUILDING, n_players=3)
        ann.tap("^Brick: ", ".hand")
        ann.tap("^You get: Ore")
        ann.tap("^Offer to Players")
        for page in others:
            page.tap("Counter-Offer")
            page.tap("^You get: Brick")
            page.tap("^Offer to Ann")
        for text in ["^Ann gives$", "^Ben gives$", "^Cy wants$", "^Withdraw Offer$"]:
            ann.sees_whole(text, "#panel")

    def test_a_question_about_a_place_hides_the_turns_buttons(self):
        ann, _ = self.host("ships", f"hand=brick 1;lumber 1;wool 1\n{BUILDING}",
                           board=BOARD.replace("forest 6", "sea"))
        ann.tap_place("^Build road / Build ship")
        ann.sees_whole("^Cancel$", "#panel")
        ann.misses("^End turn$")
        ann.tap("^Cancel", "#panel")
        ann.sees_whole("^End turn$")

    def test_the_last_move_opens_the_log(self):
        ann, ben = self.host("real-dice", "[Turn]\nstage=roll", n_players=5)[:2]
        ann.tap("First die: 3")
        ann.tap("Second die: 3")
        ann.tap("^End turn")
        ben.tap("^Ben begins", "#latest")
        ben.sees_whole(r"^Ann rolls 6\. Ann receives: 1 lumber\.$", "#more")

    def test_the_final_score_comes_up(self):
        ann, ben = self.host("\ntarget=3", f"cards=point 1\nhand=grain 2;ore 3\n{BUILDING}")
        ben.tap("Scores and Log", "#clans")
        ann.tap_place("^Build city")
        ann.tap("^Build city", "#panel")
        ben.sees_whole("^Ann$", "#ranking li:first-child")
        for part in ["Cities: 2", "Point cards: 1", "3 points"]:
            ben.sees_picture(f"^{part}$", "#ranking li:first-child")
        ben.sees_whole("^Ben$", "#ranking li:last-child")

    def test_a_winner_is_ranked_before_a_player_who_left(self):
        ann, ben = self.host("", BUILDING)
        ann.tap("Scores and Log", "#clans")
        ann.tap("Forfeit", "#more")
        ann.tap("^(?!Cancel)", "#panel")
        ann.sees_whole("^Ben$", "#ranking li:first-child")


if __name__ == "__main__":
    main()
