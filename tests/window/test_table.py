# SPDX-License-Identifier: GPL-3.0-or-later
"""The wiring and the looks of the game page: secrets, trades, going back, languages and small windows."""

import re

from harness import main
from player import TITLE_BAR, TableTest

SECRET = re.compile("Knight|Monopoly|Needs|needed|^(Brick|Lumber|Wool|Grain|Ore): [1-9]|^Build \\w+: [A-Z]")


def three_players(hand="brick 2;lumber 2;ore 4", cards="knight 1", stage="build", others=""):
    return f"""
[Player 1]
name=Ann
clans=red
[Player 2]
name=<b>Ben</b>
clans=blue
{others}
[Player 3]
name=Cy
clans=orange
{others}
[Clan red]
settlements=b2.s
roads=b2-se
hand={hand}
cards={cards}
[Clan blue]
settlements=d3.n
hand=wool 6
[Clan orange]
settlements=e3.s
hand=grain 1
[Turn]
stage={stage}
"""


def read_between_announcements(app):
    """Old GTK announces through the focused widget's description, which hides its own for a second."""
    prompt = "Ann, trade, build or end your turn."
    before, texts, after = app.dump(), app.texts(), app.dump()
    return before == after and f"({prompt})" not in after and (texts, after)


class TableTests(TableTest):
    def test_nothing_depends_on_a_covered_hand(self):
        looks = []
        for hand, cards in [("brick 3;lumber 3", "knight 1"), ("wool 6", "monopoly 1")]:
            app, _ = self.sit_down(three_players(hand, cards))
            app.find("Show Cards")
            app.hover((400, 20))
            app.wait(lambda: not app.has(role="tooltip"), "any tooltip to go")
            tree = app.wait(lambda: read_between_announcements(app), "the announcement to end")
            looks.append((*tree, app.screenshot(self.home / "covered.png").tobytes()))
            self.assertEqual(list(filter(SECRET.search, app.texts())), [])
            app.click("Show Development Cards")
            app.find(re.compile("^(Knight|Monopoly): 1"))
            self.assertNotEqual(app.texts(), looks[-1][0])
            app.click("Hide Cards")
            app.wait(lambda: not any(map(SECRET.search, app.texts())), "the secrets to go")
            app.quit()
        self.assertEqual(looks[0][:2], looks[1][:2])
        self.assertTrue(looks[0][2] == looks[1][2], "the pictures differ")

    def test_the_buyer_sees_the_card_and_the_next_player_does_not(self):
        app, player = self.sit_down(three_players("wool 1;grain 1;ore 1", ""))
        player.play("red buy")
        card = app.find(re.compile("^(Knight|Monopoly|Victory Point|Road Building|Year of Plenty)$")).name
        app.click("Show Development Cards")
        app.find(f"Ann buys a development card: {card}.")
        player.play("red end")
        app.find("Show Cards")
        self.assertEqual([text for text in app.texts() if SECRET.search(text) or card in text], [])

    def test_peeking_lasts_while_the_button_or_the_key_is_held(self):
        app, _ = self.sit_down(three_players())
        for press, release in [(lambda: app.pointer_down("Hold to Peek"), app.pointer_up),
                               (lambda: app.key_down("x"), lambda: app.key_up("x"))]:
            press()
            app.find("Knight: 1")
            app.find("Ore: 4")
            release()
            app.wait(lambda: not any(map(SECRET.search, app.texts())), "the secrets to go")

    def test_a_look_out_of_turn_opens_no_other_hand(self):
        app, _ = self.sit_down(three_players())
        for choice in ["Person", "Show Cards"]:
            app.click(re.compile("^<b>Ben</b>: 1 point"), role="button")
            app.click(choice, role="menu item")
        app.find("Wool: 6")
        app.click("Build road")
        app.find("It is not this clan’s move.")
        self.assertNotIn("Ore: 4", app.texts())
        app.quit()

    def test_a_refused_click_says_why(self):
        app, player = self.sit_down(three_players("grain 2;ore 2", stage="build"), "open-hands")
        app.wait(lambda: "Needs 1 more ore" in app.find("Build city").description, "what a city lacks")
        app.click("Build settlement")
        app.find(re.compile("^Still needed: 1 brick, 1 lumber, 1 wool"), role="label")
        app.press("r")
        app.find(re.compile("already"), role="label")

    def test_trading_at_one_screen(self):
        app, player = self.sit_down(three_players())
        app.click("Show Cards")
        app.click("Brick: 2")
        app.click("You get: Wool: 0")
        app.click("You get: Wool: 1")
        app.click("One Fewer: You get: Wool: 2", enabled=True)
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Offer to Players")
        app.click("Cy: Decline")
        app.find("Declined")
        self.assertEqual(app.unnamed_controls(), [])
        player.press("<b>Ben</b>: Show Cards")
        player.press("<b>Ben</b>: Accept")
        player.engine("red trade blue brick for wool")
        app.wait(player.is_saved, "the trade")
        player.play("red bank ore grain")

    def test_undoing_a_roll_needs_everyone(self):
        app, player = self.sit_down(three_players(hand="brick 1;lumber 1", stage="roll"), "real-dice")
        player.play_all("red roll 1 1", "red road b2-sw")
        app.press("ctrl+z")
        player.engine("undo")
        app.wait(player.is_saved, "the road to go")
        app.click("Undo")
        app.click("Cancel")
        app.find("Last roll: 2")
        app.hover(TITLE_BAR)
        app.click("Undo")
        app.click("Everyone Agrees")
        app.find("Moves were taken back by agreement.")
        app.find("Ann, roll the dice.")
        app.click("Redo")
        app.find("Last roll: 2")

    def test_replay_and_play_on_from_there(self):
        app, player = self.sit_down(three_players())
        player.play_all("red road b2-sw", "red bank ore wool", "red end")
        # A list ignores a press that lasts long, as one does on a busy machine.
        app.wait(lambda: app.has("Move 1 of 3") or app.click("Ann builds a road.", role="list item"))
        self.assertEqual(list(filter(SECRET.search, app.texts())), [])
        self.assertEqual(app.unnamed_controls(), [])
        app.press("t")
        app.find("Leave the replay to play on.")
        app.click("Next Move")
        app.find("Move 2 of 3")
        app.click("Play On from Here")
        app.wait(lambda: len(list(self.home.rglob("games/*.hexholm"))) == 2, "a second game")
        app.find("Ann, trade, build or end your turn.")

    def test_computers_answer_hint_and_take_over(self):
        app, player = self.sit_down(three_players(others="computer=normal"), settings={"computer-pace": 0})
        self.assertFalse(app.has("Show Cards"))
        app.click("Ore: 4")
        for count in range(1, 4):
            app.click(f"You give: Ore: {count}")
        app.click("You get: Wool: 0")
        app.click("Offer to Players")
        app.click("Trade with <b>Ben</b>")
        app.find("Wool: 1")

        app.click("Hint")
        hint = app.find(re.compile("^Hint: "))
        app.click("Make This Move")
        app.wait_gone(hint.name)

        app.click(re.compile("^Ann: \\d+ point"), role="button")
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Easy Computer")
        app.find(re.compile("^Cy rolls"))

    def test_forfeit(self):
        app, player = self.sit_down(three_players())
        for name in ["Cy", "<b>Ben</b>"]:
            app.click(re.compile(f"^{name}: 1 point"), role="button")
            app.click("Forfeit…")
            app.click("Forfeit", role="button")
        app.find("Ann wins!")
        app.find("View Board")
        for title in app.find_all("Ann wins!", role="label"):
            self.assertGreater(title.extents[2], 1.5 * title.extents[3], "it is on one line")
        self.assertEqual(len(app.find_all("Forfeited")), 2)
        self.assertEqual(list(filter(SECRET.search, app.texts())), [])

    @staticmethod
    def find_map(app):
        """Where the hexes are. They are buttons only while nothing else on the board is."""
        hexes = app.find_all(re.compile(r"^[ae]2: "))
        return hexes and [node.extents for node in hexes]

    def test_the_board_holds_still(self):
        for size, least in [((1280, 800), 520), ((1024, 640), 400)]:
            app, _ = self.sit_down(three_players(hand="ore 4"), size=size, settings={"tips": True})
            app.click("Show Cards")
            app.find("Ore: 4")
            first = app.wait(lambda: self.find_map(app), "the hexes")
            self.assertGreater(first[1][1] - first[0][1], least * 0.75)
            for keys, landmark in [("t", "Offer to Players"), ("ctrl+h", "Make This Move"),
                                   ("e", "Roll the dice"),
                                   ("ctrl+r", "First Move")]:
                app.press(keys)
                app.find(landmark)
                self.assertEqual(self.find_map(app), first, landmark)
            app.quit()

    def test_another_language_keeps_the_table_and_its_zoom(self):
        app, _ = self.sit_down(three_players(hand="", others="language=ar"))
        unzoomed = app.wait(lambda: self.find_map(app), "the hexes")
        app.press("b", "plus")
        app.wait(lambda: self.find_map(app) != unzoomed, "the zoom")
        app.position(re.compile("^c3: "))
        zoomed, back = self.find_map(app), app.find("Undo")
        left = back.extents[0]
        app.press("e")
        app.wait_gone("Undo")
        self.assertEqual(self.find_map(app), zoomed)
        self.assertGreater(app.find("تراجع").extents[0], left + 900, "the title bar is mirrored")

    def test_six_clans_fit_a_small_window(self):
        clans = zip(["red", "blue", "orange", "white", "green", "brown"], "a2 a4 c1 c5 e2 e4".split())
        position = "".join(f"[Player {i + 1}]\nclans={clan}\n"
                           f"[Clan {clan}]\nsettlements={place}.n\nhand=ore 2\n"
                           for i, (clan, place) in enumerate(clans))
        app, _ = self.sit_down(position + "[Turn]\nstage=build", size=(800, 600))
        app.click("Show Cards")
        app.click("Trade")
        app.find("Offer to Players")
        _, _, width, height = app.root().children[0].extents
        nodes = app.find_all(role="button") + app.find_all(role="label")
        outside = [node for node, (x, y, w, h) in zip(nodes, app.tree.extents(nodes))
                   if x < 0 or y < 0 or x + w > width or y + h > height]
        self.assertEqual(outside, [])


if __name__ == "__main__":
    main()
