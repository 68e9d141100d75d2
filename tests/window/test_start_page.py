# SPDX-License-Identifier: GPL-3.0-or-later
"""The start page's lists, and the language of the window."""

import re
import shutil
import subprocess

from harness import SOURCE, WindowTest, cli, main

CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
msgid "Main Menu"
msgstr "{}"
"""
TITLE = "<b>50%s & Co"


class StartPageTest(WindowTest):
    def keep_games(self, count):
        folder = self.home / ".local/share/hexholm/games"
        folder.mkdir(parents=True)
        cli("new coalitions 2 7", *(f"save {folder}/{i}.hexholm" for i in range(count)))
        return folder

    def use_menu(self, app, title, item):
        app.click(f"More for {title}")
        app.click(item)

    def test_rename_duplicate_export_and_delete(self):
        folder = self.keep_games(1)
        (folder / "broken.hexholm").write_bytes(bytes(100))
        app = self.launch()
        app.find("Open Damaged Game")
        self.assertEqual(app.unnamed_controls(), [])

        app.click("Saved Games")
        app.click(app.find_all("More for The Coalitions of Catan")[-1])
        app.click("Rename…")
        app.find("Rename")
        app.type(TITLE)
        app.press("Return")
        self.use_menu(app, TITLE, "Duplicate")
        app.find(f"Open {TITLE} (copy)")

        self.use_menu(app, TITLE, "Export…")
        app.choose_file(self.home / "out.hexholm")
        app.find("Saved “out.hexholm”")
        self.assertEqual((self.home / "out.hexholm").read_bytes(), (folder / "0.hexholm").read_bytes())

        self.use_menu(app, TITLE, "Delete")
        app.wait_gone(f"Open {TITLE}")
        app.find(f"Deleted “{TITLE}”")
        app.click("Undo")
        self.use_menu(app, TITLE, "Delete")
        app.wait_gone(f"Open {TITLE}")
        app.quit()
        self.assertEqual(list(folder.glob("0.*")), [])

    def test_tab_reaches_everything_both_ways(self):
        self.keep_games(1)
        app = self.launch()
        app.wait(lambda: getattr(app.focused(), "name", None) == "Continue")

        def tour(key):
            names = []
            while len(names) < 100 and names[-1:] != ["Continue"]:
                app.press(key)
                names.append(app.focused().name)
            return names[:-1]
        forward = tour("Tab")
        self.assertEqual(forward.count("More for The Coalitions of Catan"), 2)
        self.assertEqual(tour("shift+Tab"), forward[::-1])

    def test_many_games_come_in_batches(self):
        self.keep_games(500)
        app = self.launch(size=(800, 600))
        app.find("Continue")
        self.assertEqual(len(app.find_all("Open The Coalitions of Catan")), 12)
        app.activate("Show More")
        app.wait(lambda: len(app.find_all("Open The Coalitions of Catan")) == 24)

    def test_import_and_delete_a_scenario(self):
        text = (SOURCE / "data/scenarios/classic.hexmap").read_text()
        (self.home / "gift.hexmap").write_text(text.replace("name=Classic", f"name={TITLE}"))
        app = self.launch()
        app.click("Import a Scenario")
        app.choose_file(self.home / "gift.hexmap")
        self.use_menu(app, TITLE, "Delete")
        app.wait_gone(f"Play {TITLE}")
        app.click("Undo")
        app.click(f"Play {TITLE}")
        app.find(re.compile("^Build settlement:"))

    def test_import_a_map_of_pioneers(self):
        shutil.copy(SOURCE / "tests/fuzz/pioneers-file/twin-coves", self.home / "coves.game")
        app = self.launch()
        app.click("Import a Scenario")
        app.choose_file(self.home / "coves.game")
        app.find(re.compile("Bridges are dropped"))
        app.click("Close")
        app.click("Play Twin Coves")
        app.find(re.compile("^Build settlement:"))

    def test_worlds_for_a_number_of_players(self):
        app = self.launch()
        app.find("Play The Narrows")
        app.activate("Worlds for 6 players")
        app.wait_gone("Play The Narrows")
        app.activate("Play The Atoll")
        app.find(re.compile("^Build settlement:"))

    def test_more_worlds_follows_the_first_row_at_any_width(self):
        app = self.launch()

        def above_heading():
            heading = app.find("More Worlds").extents[1]
            buttons = app.find_all(re.compile("^Play |^Create a Scenario"))
            return [button.extents[1] for button in buttons if button.extents[1] < heading]
        for size, columns in ((1280, 800), 5), ((1024, 640), 4), ((800, 600), 3):
            app.resize(*size)
            app.wait(lambda: len(above_heading()) == columns, f"{columns} cards above More Worlds")
            self.assertEqual(len(set(above_heading())), 1)
            self.assertLess(app.find("More Worlds").extents[1], size[1] - 100)

        app.activate("Worlds for 6 players")
        app.wait_gone("Play The Outer Isles")
        self.assertTrue(app.has("Play The Five Islands"))
        self.assertTrue(app.has("Create a Scenario"))

    def test_a_world_tells_its_rules_during_the_set_up(self):
        app = self.launch(size=(1024, 640))
        app.click("Play Harbour Lords")
        for summary in ("^Clans trade only with the bank", "^Pay 2 lumber, 2 brick", "^An award for the"):
            app.find(re.compile(summary), role="label")
            app.pause()
            app.double_click("Got It")
        app.wait_gone("Got It")
        app.click(re.compile("^Build settlement:"))
        app.find(re.compile("^Build road:"))
        self.assertFalse(app.has("Got It"))

    def test_map_that_nobody_can_win(self):
        folder = self.home / ".local/share/hexholm/scenarios"
        folder.mkdir(parents=True)
        text = "# all sand\n" + (SOURCE / "tests/setup/desert.hexmap").read_text()
        (folder / "Sahara.HEXMAP").write_text(text)
        app = self.launch()
        self.use_menu(app, "Sahara", "Delete")
        app.wait_gone("Play Sahara")
        app.click("Undo")
        app.click("Play Sahara")
        app.find(re.compile("^Nobody can win on this map"))
        self.assertEqual((folder / "Sahara.HEXMAP").read_text(), text)

    def test_size_is_remembered(self):
        self.launch(size=(900, 640)).quit()
        app = self.launch(size=None)
        self.assertEqual(app.screenshot(self.home / "window.png").size, (900, 640))

    def launch_translated(self, *arguments):
        for code, word in {"de": "Hauptmenü", "he": "תפריט"}.items():
            folder = self.home / code / "LC_MESSAGES"
            folder.mkdir(parents=True)
            subprocess.run(["msgfmt", "-o", folder / "hexholm.mo", "-"], check=True,
                           input=CATALOGUE.format(word).encode())
        return self.launch(*arguments, env={"HEXHOLM_LOCALE_DIR": str(self.home)})

    def test_language_switch_while_playing(self):
        app = self.launch_translated()
        app.click("Play Classic")
        app.click(re.compile("^Build settlement:"))
        app.press("ctrl+comma")
        app.click("Language")
        app.click("Deutsch")
        app.find("Hauptmenü")
        app.click("Back")
        app.find(re.compile("^Build road:"))
        self.assertTrue(app.has("Hauptmenü"))
        self.assertFalse(app.has("Main Menu"))

    def test_language_follows_the_player(self):
        game = self.home / "game.hexholm"
        cli("new classic 3 7", f"save {game}")
        game.write_text(game.read_text().replace("[Player 1]", "[Player 1]\nlanguage=de")
                        .replace("[Player 2]", "[Player 2]\nlanguage=he"))
        app = self.launch_translated(game)
        for menu in ("Hauptmenü", "תפריט", "Main Menu", "Main Menu", "תפריט"):
            app.find(menu)
            app.click(re.compile(r"^\W*Build settlement:"))
            app.click(re.compile(r"^\W*Build road:"))
        app.find("Hauptmenü")
        app.click("Back")
        app.find("Main Menu")


if __name__ == "__main__":
    main()
