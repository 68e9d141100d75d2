# SPDX-License-Identifier: GPL-3.0-or-later
"""What the real screen reader says during a turn."""

import re
import sys

from harness import WindowTest, main
from small_game import next_roll, write_game

# Orca buffers its log. It also allows a user one Orca, even on separate desktops.
LAUNCHER = """
import functools, shutil, sys
launcher = {"__name__": "launcher", "open": functools.partial(open, buffering=1)}
exec(open(shutil.which("orca")).read(), launcher)
launcher.update(otherOrcas=list, setProcessName=bool)
sys.exit(launcher["main"]())
"""


class OrcaTest(WindowTest):
    desktop_options = {"a11y_launcher": True}

    def start_orca(self):
        self.speech = self.home / "orca.log"
        self.speech.touch()
        self.heard = 0
        env = {**self.desktop.env, "SPEECHD_CMD": "/bin/false", "GSETTINGS_BACKEND": "memory"}
        # The host's Orca runs on the host's GTK.
        env.pop("GSETTINGS_SCHEMA_DIR", None)
        self.desktop.spawn(sys.executable, "-c", LAUNCHER, "--debug-file", self.speech, env=env)

    def said(self):
        text = re.sub("[\u2066-\u2069]", "", self.speech.read_text(errors="replace"))
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)", text, re.S)

    def hear(self, app, *patterns):
        """Each pattern in something said since the last call."""
        for pattern in patterns:
            app.wait(lambda: any(re.search(pattern, line) for line in self.said()[self.heard:]),
                     f"Orca to say {pattern!r}")
        self.heard = len(self.said())

    def describe_failure(self):
        yield from super().describe_failure()
        yield "Orca said:\n" + "\n".join(self.said())

    def test_a_turn_is_spoken(self):
        game = write_game(self.home)
        roll = next_roll(game)
        app = self.launch(game, settings={"tips": False, "sounds": False}, env={"G_DEBUG": "fatal-criticals"})
        self.start_orca()
        self.hear(app, "Screen reader on")
        app.find(re.compile("Roll"), role="button")
        app.press("r")
        self.hear(app, rf"Ann rolls.*\b{roll}\b", "Ann, .*end your turn")
        app.press("e")
        self.hear(app, "Ben, roll")
        app.click("Main Menu")
        app.find("How to Play", role="menu item")
        app.press("Down")
        items = [re.escape(item.name) for item in app.find_all(role="menu item")]
        self.assertNotIn("", items)
        self.hear(app, "|".join(items))
        # Orca asks for screen coordinates, which makes GTK warn. Nothing else may.
        self.assertEqual(re.findall("WARNING(?!.*Screen coordinates).*", app.log), [])


if __name__ == "__main__":
    main()
