# SPDX-License-Identifier: GPL-3.0-or-later
"""The GTK version shims and the language switch, in a window of their own."""

import re
import subprocess
import sys
import unittest

import dbus

from harness import NEW_GTK, PROGRAM, WindowTest, main, wait_until

PROBE = PROGRAM.parents[2] / "tests/window/compat-probe"
CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
msgid "Ship"
msgstr "{}"
msgctxt "probe"
msgid "Road"
msgstr "{}"
"""
# A desktop portal whose file chooser answers without a file.
BROKEN_PORTAL = """
import dbus, dbus.lowlevel, dbus.service, dbus.mainloop.glib
from gi.repository import GLib
class Portal(dbus.service.Object):
    @dbus.service.method("org.freedesktop.DBus.Properties", "s", "a{sv}")
    def GetAll(self, interface):
        return {"version": dbus.UInt32(4)}
    @dbus.service.method("org.freedesktop.DBus.Properties", "ss", "v")
    def Get(self, interface, name):
        return dbus.UInt32(4)
    @dbus.service.method("org.freedesktop.portal.FileChooser", "ssa{sv}", "o", sender_keyword="sender")
    def SaveFile(self, parent, title, options, sender):
        caller = sender[1:].replace(".", "_")
        path = f"/org/freedesktop/portal/desktop/request/{caller}/{options['handle_token']}"
        response = dbus.lowlevel.SignalMessage(path, "org.freedesktop.portal.Request", "Response")
        response.set_destination(sender)
        response.append(0, {"uris": dbus.Array(signature="s")}, signature="ua{sv}")
        GLib.idle_add(lambda: bus.send_message(response) and False)
        return path
bus = dbus.SessionBus(mainloop=dbus.mainloop.glib.DBusGMainLoop())
portal = Portal(bus, "/org/freedesktop/portal/desktop")
bus.request_name("org.freedesktop.portal.Desktop")
GLib.MainLoop().run()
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

    def test_a_name_to_save_under_gets_its_suffix(self):
        app = self.probe(size=(700, 600))
        for typed, saved in [("plain", "plain.txt"), ("v1.2", "v1.2.txt"), ("LOUD.TXT", "LOUD.TXT")]:
            app.click("Store")
            app.choose_file(self.home / typed)
            app.find(saved)

    def test_a_file_that_the_suffix_leads_to_is_asked_about(self):
        app = self.probe(size=(700, 600))
        (self.home / "old.txt").touch()
        for answer, result in [("Cancel", "no file"), ("Replace", "old.txt")]:
            app.click("Store")
            app.choose_file(self.home / "old")
            app.find("Replace “old.txt”?")
            app.click(answer)
            app.find(result)

    def test_the_portal_is_asked_for_the_name_with_the_suffix(self):
        granted = self.desktop.folder / "doc/1234"
        granted.mkdir(parents=True)
        app = self.probe(size=(700, 600))
        app.click("Store")
        app.choose_file(granted / "plain")
        app.wait(lambda: "plain.txt" in [node.text for node in app.find_all(role="entry")], "a second try")
        app.choose_file(granted / "other.txt")
        app.find("other.txt")

    @unittest.skipUnless(NEW_GTK, "old GTK reports no failure of its chooser")
    def test_a_failing_chooser_says_so(self):
        self.addCleanup(self.desktop.end_processes, len(self.desktop.processes))
        self.desktop.spawn(sys.executable, "-c", BROKEN_PORTAL)
        session = dbus.bus.BusConnection(self.desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        wait_until(lambda: session.name_has_owner("org.freedesktop.portal.Desktop"), "the portal")
        session.close()
        # GTK warns about the portals that this one lacks.
        env = {"GDK_DEBUG": "portals", "ADW_DISABLE_PORTAL": "1", "G_DEBUG": "fatal-criticals"}
        app = self.probe(size=(700, 600), env=env)
        app.click("Store")
        app.find("Could Not Choose a File")
        app.click("Close")
        app.find("no file")

    def test_names_hold_however_they_are_given(self):
        app = self.probe(size=(700, 600))
        app.find("Named in a template", role="button")
        app.find("Named in code", role="button")
        app.find("Named drop-down", role="combo box")
        app.click("Rename")
        app.find("Named on show", role="button")
        app.click("Menu")
        app.find("Item", role="menu item")

    def listen_to(self, event):
        """Registers as a screen reader does, and returns the app and a reader of its events."""
        reader = dbus.bus.BusConnection(self.desktop.env["AT_SPI_BUS_ADDRESS"])
        self.addCleanup(reader.close)
        reader.call_blocking("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry",
                             "RegisterEvent", "s", [event])
        events = self.home / "events"
        app = self.probe(size=(700, 600))
        with events.open("w") as file:
            self.desktop.spawn("dbus-monitor", "--address", self.desktop.env["AT_SPI_BUS_ADDRESS"],
                               "interface=org.a11y.atspi.Event.Object", stdout=file)
        app.wait(events.read_text, "the monitor")
        return app, events.read_text

    def test_an_old_screen_reader_is_told_through_a_description(self):
        app, events = self.listen_to("object:property-change")
        for count in (1, 2):
            app.click("Announce")
            app.wait(lambda: events().count("Ann rolled 7") == count, "the message")
            app.wait(lambda: app.find("Announce").description == "A button", "the description to return")
        self.assertNotIn("member=Announcement", events())

    @unittest.skipUnless(NEW_GTK, "old GTK makes no announcements")
    def test_a_new_screen_reader_gets_announcements(self):
        app, events = self.listen_to("object:announcement")
        app.wait(lambda: app.click("Announce") or re.search("member=Announcement[^=]*Ann rolled 7", events()),
                 "an announcement")


if __name__ == "__main__":
    main()
