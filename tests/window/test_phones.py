# SPDX-License-Identifier: GPL-3.0-or-later
"""Pages in Chromium against one window. In the whole game, of The Five Islands, phones-game.js taps them.
Real dice and cards dealt beforehand keep the game short."""

import os
import re
import subprocess
from pathlib import Path

from harness import WindowTest, cli, main
from phone_pages import HERE, Page, needs_browser, start_browser

LOOPBACK = {"HEXHOLM_PHONES_ADDRESS": "127.0.0.1"}
PLAYERS = {"Ann": "lumber 14;grain 7;ore 7", "<img src=x>": "wool 6;ore 4", "Cy": "brick 8"}


def make_position():
    text = "\n".join(cli("new five-islands 3 7", "show"))
    text = re.sub(r"(?m)^target=.*", "target=5", text.replace("\nrules=", "\nrules=real-dice;"))
    text = re.sub(r"(?m)^deck=.*\n", "", text)
    for name, hand in PLAYERS.items():
        text = text.replace("\nname=\n", f"\nname={name}\n", 1).replace("\nhand=\n", f"\nhand={hand}\n", 1)
    return text.replace("\ncards=\n", "\ncards=point 1\n", 1) + "\n"


def count_listening_sockets(app):
    own = {os.readlink(link) for link in Path(f"/proc/{app.process.pid}/fd").iterdir() if link.exists()}
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return sum(row[3] == "0A" and f"socket:[{row[9]}]" in own for row in rows)


@needs_browser
class PhonesTest(WindowTest):
    def open_page(self, app):
        app.click("Main Menu")
        app.click("Use Phones")

    def scan(self, app, name):
        app.click(f"{name}: Show Code")
        app.find(f"{name}, scan this with your phone’s camera.")
        url = app.find(re.compile("^http://")).name
        app.wait_for_qr_code(url)
        return url

    def test_a_game_from_three_phones(self):
        game = self.home / "game.hexholm"
        game.write_text(make_position())
        app = self.launch(game, env=LOOPBACK)
        app.find("Board")
        self.assertEqual(count_listening_sockets(app), 0)
        self.open_page(app)
        urls = [self.scan(app, name) for name in PLAYERS]
        self.assertEqual(count_listening_sockets(app), 1)

        phones = subprocess.Popen(["node", HERE / "phones-game.js", *urls], text=True,
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(phones.communicate)

        def wait_for(word):
            if word != "joined":
                print("done", file=phones.stdin, flush=True)
            self.assertEqual(phones.stdout.readline().strip(), word)

        wait_for("joined")
        app.wait(lambda: len(app.find_all("Has joined")) >= 3, "all to have joined")
        app.click("Play On")
        app.find("Waiting for Ann on their phone.")
        self.assertIn("Cy: 0 points\nOn a phone", app.texts())

        wait_for("undo")
        self.assertFalse(app.has(re.compile("^(Ore|Wool): [1-9]")))
        app.click("Everyone Agrees")
        app.find("Waiting for Ann on their phone.")

        wait_for("quit")
        app.quit()
        [save] = self.home.glob("**/games/*.hexholm")
        self.assertFalse([url for url in urls if url.split("/")[3] in save.read_text() + app.log])

        wait_for("resume")
        app = self.launch(save, env=LOOPBACK)
        app.find("Use Phones Again")
        self.assertEqual(count_listening_sockets(app), 0)
        app.click("Use Phones Again")

        wait_for("won")
        app.wait(lambda: "winner=1" in save.read_text(), "the win to be saved")
        self.open_page(app)
        app.click("<img src=x>: Show Code")
        app.click("Renew Code")
        wait_for("")
        self.assertEqual(phones.wait(), 0)
        app.click("Stop Using Phones")
        app.wait(lambda: count_listening_sockets(app) == 0, "the port to close")

    def join(self, app, browser, button):
        app.click(button)
        page = Page(browser, app.find(re.compile("^http://")).name)
        page.sees(".", "#prompt")
        app.wait_gone(page.url)
        return page

    def test_phones_follow_their_owners_into_a_rematch(self):
        game = self.home / "game.hexholm"
        cli("new classic 2 7", f"save {game}")
        game.write_text(game.read_text().replace("\nname=\n", "\nname=Sam\n"))
        app, browser = self.launch(game, env=LOOPBACK), start_browser(self.addCleanup)
        self.open_page(app)
        app.find("Sam: Show Code")
        red, blue = (self.join(app, browser, app.find_all("Sam: Show Code")[seat]) for seat in range(2))
        app.click("Play On")
        red.tap("Scores and Log", "#clans")
        red.tap("Forfeit", "#more")
        red.tap("^(?!Cancel)", "#panel")
        app.click("Rematch")

        # Blue starts now, and only the colours tell the two apart.
        blue.sees("place your first settlement")
        red.sees("is placing a settlement")
        app.find(re.compile("^Waiting for Sam.* on their phone"))
        blue.tap_place()
        blue.tap("^Build settlement", "#panel")
        red.sees("builds a settlement", "#latest")

    def test_a_code_speaks_its_owners_language_and_the_table_returns_to_the_shared_one(self):
        game = self.home / "game.hexholm"
        game.write_text(make_position().replace("name=Ann\n", "name=Ann\nlanguage=de\n"))
        app, browser = self.launch(game, env=LOOPBACK), start_browser(self.addCleanup)
        app.click("Hauptmenü")
        app.click("Handys nutzen")
        app.click("Cy: Code zeigen")
        app.find("Cy, scan this with your phone’s camera.")
        self.join(app, browser, "Ann: Code zeigen")
        app.click("Play On")
        app.find("Waiting for Ann on their phone.")

    def test_another_address_is_scanned_again(self):
        game = self.home / "game.hexholm"
        game.write_text(make_position())
        app = self.launch(game, env={"HEXHOLM_PHONES_ADDRESS": "127.0.0.1,127.0.0.2"})
        browser = start_browser(self.addCleanup)
        self.open_page(app)
        before = self.join(app, browser, "Ann: Show Code")
        self.assertRegex(before.url, "^http://127.0.0.1:")
        app.find("Has joined")

        app.click("127.0.0.1")
        app.press("Down", "Return")
        before.sees("No connection to the table")
        app.wait_gone(re.compile("^Has joined"))
        after = self.join(app, browser, "Ann: Show Code")
        self.assertRegex(after.url, "^http://127.0.0.2:")
        self.assertEqual(count_listening_sockets(app), 1)
        app.click("Play On")
        app.find("Waiting for Ann on their phone.")


if __name__ == "__main__":
    main()
