# SPDX-License-Identifier: GPL-3.0-or-later
"""Games outlive the program, and files come and go without harming them."""

import re

from harness import PROGRAM, WindowTest, cli, main

SETTLE = re.compile("^Build settlement:")
ROAD = re.compile("^Build road:")


class SavingTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.folder = self.home / ".local/share/hexholm/games"

    def write_game(self, path, players=3):
        path.parent.mkdir(parents=True, exist_ok=True)
        cli(f"new classic {players} 7", f"save {path}")
        return path

    def wait_for_settlement(self, app, pattern="*.hexholm", folder=None):
        def saved():
            return [path for path in (folder or self.folder).glob(pattern)
                    if re.search(r"^settlements=\w", path.read_text(), re.M)]
        return app.wait(saved, "the move to be saved")[0]

    def test_continue_after_a_kill(self):
        app = self.launch()
        self.assertFalse(app.has("Continue"))
        app.click("Play Classic")
        app.click(SETTLE)
        self.wait_for_settlement(app)
        app.kill()

        app = self.launch()
        app.click("Continue")
        app.find(ROAD)

    def test_save_open_and_export(self):
        game = self.write_game(self.home / "mailed.hexholm")
        mailed = game.read_bytes()
        app = self.launch(game)
        app.click(SETTLE)
        self.wait_for_settlement(app)
        self.assertEqual(game.read_bytes(), mailed)
        app.press("ctrl+s")
        self.wait_for_settlement(app, folder=self.home)

        game.write_bytes(mailed)
        app.press("ctrl+s")
        app.find(re.compile("changed by another"))
        app.click("Close", role="button", within=app.root().children[-1])
        self.assertEqual(game.read_bytes(), mailed)

        app.press("ctrl+e")
        app.click("PDF")
        app.choose_file(self.home / "board.pdf")
        app.find("Saved “board.pdf”")
        self.assertTrue((self.home / "board.pdf").read_bytes().startswith(b"%PDF"))

        app.press("ctrl+o")
        app.choose_file(game)
        app.find(SETTLE)

    def test_two_windows_keep_both_versions(self):
        game = self.write_game(self.folder / "game.hexholm")
        app = self.launch(game)
        first = app.root().children[0]
        self.desktop.spawn(PROGRAM, game, env={**self.desktop.env, "HOME": str(self.home)})
        second = app.wait(lambda: app.root().children[1:], "a second window")[0]
        app.activate(app.find_all(SETTLE, within=first)[0])
        self.wait_for_settlement(app)
        played = game.read_bytes()
        app.activate(app.find_all(SETTLE, within=second)[-1])
        app.find("The Game Was Changed Elsewhere")
        self.assertEqual(game.read_bytes(), played)
        self.assertEqual(len(list(self.folder.glob("*.hexholm"))), 2)

    def test_bad_file_leaves_the_game_alone(self):
        game = self.write_game(self.home / "good.hexholm")
        bad = self.home / "<b>bad.hexholm"
        bad.write_text(game.read_text().replace("rules=", "rules=dragons"))
        app = self.launch(game)
        app.click(SETTLE)
        app.press("ctrl+o")
        app.choose_file(bad)
        app.find("Could Not Open “<b>bad.hexholm”")
        app.find(re.compile("dragons"))
        app.press("Escape")
        app.click(ROAD)
        app.find(SETTLE)

    def test_previous_copy_is_offered(self):
        game = self.write_game(self.folder / "game.hexholm")
        self.write_game(self.folder / "game.hexholm.previous")
        game.write_bytes(game.read_bytes()[:500])
        app = self.launch()
        app.activate("Open Damaged Game")
        app.click("Open the Previous Copy")
        app.find(SETTLE)

    def test_history_that_does_not_replay(self):
        game = self.home / "old.hexholm"
        cli("new classic 3 7", "red settlement c3.n", f"save {game}")
        game.write_text(game.read_text().replace("red settlement", "blue city"))
        app = self.launch()
        app.press("ctrl+o")
        app.choose_file(game)
        app.find("Part of the File Was Set Aside")
        app.press("Escape")
        app.find(ROAD)

    def test_warning_and_saving_elsewhere(self):
        self.folder.parent.mkdir(parents=True)
        self.folder.write_text("in the way")
        app = self.launch(size=(800, 600))
        app.click("Play Classic")
        app.find(re.compile("^This game is not being saved"))
        app.press("ctrl+q")
        app.find("Leave Without Saving?")
        app.click("Cancel")

        app.click("Save Elsewhere…")
        app.choose_file(self.home / "elsewhere.hexholm")
        app.find(re.compile("^This game is being saved to “elsewhere.hexholm”"))
        app.click(SETTLE)
        self.wait_for_settlement(app, folder=self.home)

        self.folder.unlink()
        app.click(ROAD)
        self.wait_for_settlement(app)
        app.wait_gone("Save Elsewhere…")

    def test_continue_after_saving_elsewhere(self):
        self.folder.parent.mkdir(parents=True)
        self.folder.write_text("in the way")
        app = self.launch()
        app.click("Play Classic")
        app.click("Save Elsewhere…")
        app.choose_file(self.home / "elsewhere.hexholm")
        app.find(re.compile("^This game is being saved to"))
        app.click(SETTLE)
        self.wait_for_settlement(app, folder=self.home)
        app.quit()

        app = self.launch()
        app.click("Continue")
        app.find(ROAD)
        app.find(re.compile("^This game is being saved to “elsewhere.hexholm”"))

    def test_unplayed_game_leaves_no_file(self):
        app = self.launch()
        app.click("Play Classic")
        app.wait(lambda: list(self.folder.glob("*.hexholm")), "the game to be saved")
        app.quit()
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    main()
