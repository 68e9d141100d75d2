# SPDX-License-Identifier: GPL-3.0-or-later
"""The GTK version shims and the language switch, in a window of their own."""

import subprocess

from harness import PROGRAM, WindowTest, main

PROBE = PROGRAM.parents[2] / "tests/window/compat-probe"
CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
msgid "Ship"
msgstr "{}"
msgctxt "probe"
msgid "Road"
msgstr "{}"
"""


class CompatTest(WindowTest):
    def probe(self, env=None, size=(700, 300), **options):
        for code, words in {"de": ("Schiff", "Straße"), "he": ("ספינה", "דרך")}.items():
            folder = self.home / code / "LC_MESSAGES"
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["msgfmt", "-o", folder / "hexholm.mo", "-"], check=True,
                           input=CATALOGUE.format(*words).encode())
        env = {"HEXHOLM_LOCALE_DIR": str(self.home), **(env or {})}
        return self.launch(command=[PROBE], size=size, env=env, **options)

    def test_language_switches_from_any_english_locale(self):
        for locale in ("C", "C.UTF-8", "not_INSTALLED.UTF-8"):
            app = self.probe(env={"LC_ALL": locale})
            app.find("Road")
            app.click("de")
            app.find("Schiff")
            app.find("Straße")
            app.click("en")
            app.find("Ship")
            app.quit()

    def test_player_comes_before_setting_and_setting_before_system(self):
        app = self.probe(language="no:de")
        app.find("Schiff")
        app.quit()
        app = self.probe(language="de", settings={"language": "he"})
        app.find("דרך")
        app.click("en")
        app.find("Road")
        app.click("More")
        app.click("system")
        app.find("ספינה")

    def test_hidden_page_leaves_the_accessibility_tree(self):
        app = self.probe()
        self.assertIn("Secret", app.texts())
        self.assertNotIn("Covered", app.texts())
        app.click("Cover")
        app.find("Covered")
        self.assertNotIn("Secret", app.texts())

    def test_dialogs_answer(self):
        app = self.probe(size=(700, 600))
        app.click("Ask")
        app.find("<b>Sure?")
        app.click("Yes")
        app.find("yes typed")
        app.click("Ask")
        app.find("A & B")
        app.press("Escape")
        app.find("no typed")

        (self.home / "old.txt").touch()
        app.click("Load")
        app.choose_file(self.home / "old.txt")
        app.find("old.txt")
        app.click("Store")
        app.choose_file(self.home / "new.txt")
        app.find("new.txt")
        app.click("About")
        app.find("Probe")

    def test_a_held_key_repeats_and_a_double_click_is_one(self):
        app = self.probe(size=(700, 600))
        app.click("Ask")
        app.double_click(app.find(role="entry"))
        app.key_down("x")
        app.wait(lambda: app.find(role="entry").text.startswith("xxx"), "the word to be typed over")
        app.key_up("x")

    def test_an_announcement_reaches_the_accessibility_bus(self):
        self.desktop.a11y_bus.call_blocking("org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                            "org.a11y.atspi.Registry", "RegisterEvent", "s", ["object:"])
        events = self.home / "events"
        app = self.probe()
        with events.open("w") as file:
            self.desktop.spawn("dbus-monitor", "--address", self.desktop.env["AT_SPI_BUS_ADDRESS"],
                               "interface=org.a11y.atspi.Event.Object", stdout=file)
        app.wait(events.read_text, "the monitor")
        app.click("Announce")
        app.wait(lambda: "Ann rolled 7" in events.read_text(), "the announcement")
        app.wait(lambda: app.find("Announce").description == "A button", "the description to return")


if __name__ == "__main__":
    main()
