# SPDX-License-Identifier: GPL-3.0-or-later
"""With every message in look-alike letters, a word in plain ASCII has escaped translation."""

import re
import string
import subprocess
import sys

from harness import SOURCE, WindowTest, main
from journey import Words

sys.path.insert(0, str(SOURCE / "build-aux"))
import translations  # noqa: E402

LOOK_ALIKES = str.maketrans(string.ascii_letters, "àƀçđéƒĝĥîĵķľḿñöṕǫŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĽḾÑÖṔǪŔŠŢÛṼŴẊÝŽ")
KEPT = re.compile(r"(\{[\w-]+\}|%[-\d$.]*[a-zA-Z]|<[^>]*>|&\w+;)")
SAVES = SOURCE / "tests/record/format-1"

# Not Hexholm's to translate: place names, keys, each language's own name, and GTK's words, whose
# catalogues a machine may lack.
EXEMPT = re.compile(r"""\b[a-z]\d+([.-][nesw]+)?\b | ^English$
    | \b(Ctrl|Shift|Alt|Tab|Return|Escape|Page\ Up|Page\ Down)\b | ^Delete$
    | ^(Minimize|Maximize|Close)(\ the\ window)?$ | ^\(None\)$ | ^Dismiss$ | ^Apply$ | ^Hexholm$""", re.X)


def disguise(text):
    parts = KEPT.split(text)
    parts[::2] = [part.translate(LOOK_ALIKES) for part in parts[::2]]
    return "".join(parts)


def write_catalogue(path):
    def quote(text):
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'

    lines = ['msgid ""', r'msgstr "Content-Type: text/plain; charset=UTF-8\n"']
    for message in translations.parse(translations.make_template())[1:]:
        if message.context is not None:
            lines.append(f"msgctxt {quote(message.context)}")
        lines.append(f"msgid {quote(message.source)}")
        if message.plural:
            lines += [f"msgid_plural {quote(message.plural)}", f"msgstr[0] {quote(disguise(message.source))}",
                      f"msgstr[1] {quote(disguise(message.plural))}"]
        else:
            lines.append(f"msgstr {quote(disguise(message.source))}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


class PseudoLanguageTest(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # It poses as Russian, so that GTK's own words are not ASCII either.
        cls.locales = cls.desktop.folder / "locales"
        folder = cls.locales / "ru/LC_MESSAGES"
        folder.mkdir(parents=True)
        write_catalogue(folder / "hexholm.po")
        subprocess.run(["msgfmt", "-o", folder / "hexholm.mo", folder / "hexholm.po"], check=True)
        cls.words = Words(folder / "hexholm.po")

    def start(self, *arguments):
        self.app = self.launch(*arguments, language="ru", env={"HEXHOLM_LOCALE_DIR": str(self.locales)})

    def click(self, english, **values):
        self.app.click(self.words(english, **values))

    def find_escaped(self):
        return {text for text in self.app.texts() if re.search("[A-Za-z]{2}", EXEMPT.sub("", text))}

    def inspect(self, landmark, **values):
        """Wait for a text of the page, then look at all of them."""
        self.app.find(self.words(landmark, **values))
        self.assertEqual(self.find_escaped(), set(), f"beside {landmark!r}")

    def go_back(self):
        self.app.press("alt+Left")

    def test_start_page_preferences_and_help(self):
        self.start()
        self.inspect("New Game")
        self.click("Main Menu")
        self.inspect("Preferences")
        self.click("Preferences")
        self.inspect("Pace of Computer Players")
        self.go_back()
        self.app.find(self.words("Create a Scenario"))
        self.click("How to Play")
        self.inspect("The goal")
        self.go_back()
        self.click("Main Menu")
        self.click("Keyboard Shortcuts")
        self.app.wait_gone(self.words("Create a Scenario"))
        self.inspect("Keyboard Shortcuts")

    def test_english_is_noticed(self):
        self.app = self.launch()
        self.app.find("New Game")
        self.assertIn("New Game", self.find_escaped())

    def test_wizard(self):
        self.start()
        for title in ("The Coalitions of Catan", "The Five Islands"):
            self.click("Set Up {title}", title=title)
            self.inspect("Who is playing?")
            self.click("Next")
            self.inspect("House Rules")
            self.click("Next")
            self.app.wait_gone(self.words("House Rules"))
            self.inspect("Previous")
            self.go_back()

    def test_editor(self):
        self.start()
        self.click("Create a Scenario")
        self.inspect("Grow Map")
        self.click("Rules")
        self.inspect("Points to win")
        self.click("Balance")
        self.inspect("Test Balance")

    def open_copy(self, name):
        """The kept saves have Latin names and titles, which are the players' text and stay."""
        text = (SAVES / name).read_text(encoding="utf-8")
        copy = self.home / "игра.hexholm"
        copy.write_text(re.sub(r"(?m)^(name=|title=)(.*)", lambda m: m[1] + disguise(m[2]), text), "utf-8")
        self.start(copy)

    def test_games_in_mid_decision(self):
        for name in ("classic-discard", "coalitions-keep", "five-islands-oasis", "five-islands-port",
                     "house-rules-free-piece", "outer-isles-gold"):
            self.open_copy(f"{name}.hexholm")
            self.inspect("Play On")
            self.click("Play On")
            self.app.wait_gone(self.words("Play On"))
            self.inspect("Board")
            self.app.quit()

    def test_victory_statistics_and_saved_games(self):
        self.open_copy("classic-won.hexholm")
        self.inspect("Rematch")
        self.click("Statistics")
        self.app.wait_gone(self.words("Rematch"))
        self.inspect("Statistics")
        self.go_back()
        self.click("View Board")
        self.click("Replay")
        self.inspect("First Move")
        self.go_back()
        self.inspect("New Game")


if __name__ == "__main__":
    main()
