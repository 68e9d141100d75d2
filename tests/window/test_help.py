# SPDX-License-Identifier: GPL-3.0-or-later
"""The rule book, the list of shortcuts, first-time tips and statistics."""

import re
from xml.etree import ElementTree

from harness import SOURCE, WindowTest, cli, main
from small_game import write_game

POSITION = """[Game]
format=1
rules=ships;siege
target=6
[Board]
a=pasture 10;sea;hills 5
b=forest 6;sea;fields 9
[Player 1]
name=<b>Ann
clans=red
[Player 2]
name=Ben
clans=blue
[Clan red]
settlements=a1.se
ships=a2-sw;a2-se
cards=point 1
[Clan blue]
settlements=a3.n
[Turn]
stage=roll
"""


def without_isolates(text):
    return re.sub("[\u2066-\u2069]", "", text)


class HelpTest(WindowTest):
    def launch_game(self, text=POSITION, move="red roll 4 6"):
        position, game = self.home / "position.hexholm", self.home / "game.hexholm"
        position.write_text(text)
        cli(f"open {position}", move, f"save {game}")
        app = self.launch(game, size=(800, 600))
        app.click("Play On")
        app.wait_gone("Play On")
        app.click("Show Cards")
        return app

    def assert_rows_fit(self, app):
        rows = app.find_all(role="list item")
        self.assertEqual([(row, box) for row, box in zip(rows, app.tree.extents(rows)) if box[3] > 550], [])

    def test_every_chapter_and_the_shortcuts_open(self):
        app = self.launch(size=(800, 600))
        app.press("F1")
        app.find("The goal", role="list item")
        self.assert_rows_fit(app)
        for key, name in (("Tab", "The goal"), ("shift+Tab", "The Basics")):
            app.press(key)
            app.wait(lambda: app.focused().name == name, f"the focus on {name}")
        for topic in ("Five stages", "Moving a ship", "Port choice", "Five seasons", "Siege"):
            app.press("Down")
            app.find(topic, role="list item")
            self.assert_rows_fit(app)
        self.assertEqual(app.unnamed_controls(), [])
        app.press("ctrl+question")
        self.assertEqual(app.find("Undo", role="list item").description, "Ctrl+Z")

    def test_rules_of_this_game_are_those_in_force(self):
        app = self.launch_game()
        app.press("F1")
        app.find(re.compile("^Points to win: 6"))
        app.find("Moving a ship", role="list item")
        app.find("Siege", role="list item")
        self.assertFalse(app.has("Five stages"))
        self.assertFalse(app.has("Open hands"))
        self.assertTrue(app.has("The pirate"))

    def test_gold_is_explained_without_ships_too(self):
        on_land = POSITION.replace("ships;siege", "siege").replace("ships=a2-sw;a2-se\n", "")
        for text, has_gold in [(on_land, False), (on_land.replace("fields 9", "gold 9"), True)]:
            app = self.launch_game(text)
            app.press("F1")
            app.find("Siege", role="list item")
            self.assertEqual(app.has("Gold", role="list item"), has_gold)
            app.quit()

    def test_a_game_without_pirate_and_dice_mentions_neither(self):
        text = POSITION.replace("format=1", "format=2").replace("siege", "no-pirate;calendar")
        text = text.replace("cards=point 1", "hand=ore 1")
        app = self.launch_game(text.replace("[Board]", "[Board]\ncalendar=ore;wool;brick;lumber;grain"),
                               "red roll")
        app.press("F1")
        app.find("Moving a ship", role="list item")
        self.assertEqual([app.has(name) for name in ["The pirate", re.compile("Hand limit")]], [False, False])
        app.press("alt+Left")
        app.click("Main Menu")
        app.click("Statistics")
        self.assertTrue(app.find("Resource Cards", role="group").description.startswith("Harvests"))
        self.assertFalse(app.has("Luck"))

    def test_pages_fit_the_screen_that_the_metainfo_asks_for(self):
        metainfo = ElementTree.parse(SOURCE / "data/hexholm.metainfo.xml.in")
        lengths = metainfo.findall("requires/display_length")
        width, height = sorted((int(length.text) for length in lengths), reverse=True)
        for language in ("en", "de"):
            app = self.launch(write_game(self.home), size=(width, height), language=language)
            for key in ("F1", "ctrl+question", "ctrl+comma", "ctrl+n"):
                before = app.texts()
                app.press(key)
                app.wait(lambda: app.texts() != before, f"the page of {key}")
                app.resize(width, height)
            app.quit()

    def test_tip_comes_once(self):
        app = self.launch_game()
        app.click("Got It")
        app.wait_gone("Got It")
        app.quit()
        app = self.launch_game()
        app.find(re.compile("^End [Tt]urn"))
        self.assertFalse(app.has("Got It"))

    def test_escape_leaves_the_pages_that_only_show_something(self):
        app = self.launch_game()
        app.click("Main Menu")
        app.click("Statistics")
        for key in ("F1", "ctrl+question", "ctrl+comma", None):
            app.wait_gone("Hint", role="button")
            app.pause()
            app.press("Escape")
            app.find("Hint", role="button")
            if key:
                app.press(key)

    def test_statistics_are_spoken_and_keep_secrets(self):
        app = self.launch_game()
        app.click("Main Menu")
        app.click("Statistics")
        self.assertIn("9: 0; 10: 1; 11: 0", without_isolates(app.find("Rolls", role="image").description))
        self.assertEqual(without_isolates(app.find("Points by Turn", role="image").description),
                         "<b>Ann; 0: 1\nBen; 0: 1")
        self.assertEqual(app.unnamed_controls(), [])


if __name__ == "__main__":
    main()
