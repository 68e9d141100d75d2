# SPDX-License-Identifier: GPL-3.0-or-later
"""The real catalogues in the window: GTK's own words beside ours, and room for long ones."""

import gettext
import re
import unittest

from harness import NEW_GTK, PROGRAM, WindowTest, cli, main

SYSTEM = "/usr/share/locale"
FOLDERS = {"hexholm": PROGRAM.parents[2] / "po", "gtk40": SYSTEM, "libadwaita": SYSTEM}
HAS_TOOLKIT_WORDS = not NEW_GTK and all(gettext.find(domain, FOLDERS[domain], [code])
                                        for domain in ("gtk40", "libadwaita") for code in ("de", "fr"))


def say(code, text, domain="hexholm"):
    return gettext.translation(domain, FOLDERS[domain], [code], fallback=True).gettext(text).replace("_", "")


@unittest.skipUnless(HAS_TOOLKIT_WORDS, "needs the system's GTK with its German and French")
class ToolkitWordsTest(WindowTest):
    """The system speaks German throughout."""

    def launch_in(self, code, *arguments):
        return self.launch(*arguments, size=(800, 600), language="de", settings={"language": code})

    def open_about(self, app, code):
        app.click(say(code, "Main Menu"))
        app.click(say(code, "About Hexholm"))

    def test_the_file_chooser_follows_the_setting(self):
        app = self.launch_in("fr")
        app.find(say("fr", "House Rules"))
        app.press("ctrl+o")
        app.find(say("fr", "Other Locations", "gtk40"))

    def test_window_buttons_and_about_follow_the_player(self):
        game = self.home / "game.hexholm"
        cli("new classic 3 7", f"save {game}")
        game.write_text(game.read_text().replace("[Player 2]", "[Player 2]\nlanguage=fr"))
        app = self.launch_in("en", game)
        app.find("Minimize")
        app.click(re.compile("^Build settlement:"))
        app.click(re.compile("^Build road:"))
        app.find(say("fr", "Minimize", "gtk40"))
        self.open_about(app, "fr")
        app.find(say("fr", "_Credits", "libadwaita"))

    def test_a_missing_word_is_not_the_systems(self):
        """libadwaita 1.2 has no Arabic."""
        app = self.launch_in("ar")
        self.open_about(app, "ar")
        app.find(say("ar", "_Legal", "libadwaita"))
        self.assertFalse(app.has(say("de", "_Legal", "libadwaita")))


class LongWordsTest(WindowTest):
    def test_a_heading_of_the_rule_editor_breaks_no_word(self):
        app = self.launch(size=(1024, 640), language="de")
        app.click(say("de", "House Rules"))
        app.click(say("de", "New Rule…"))
        short, long = (app.find(say("de", text), role="label").extents for text in ("Title", "Summary"))
        self.assertEqual(long[2:], short[2:])


if __name__ == "__main__":
    main()
