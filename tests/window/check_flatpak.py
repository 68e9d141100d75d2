# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed Flatpak, played in its sandbox. build-aux/check-flatpak installs it and runs this."""

import json
import os
import re
import subprocess
import urllib.request

from harness import APP_ID, SOURCE, WindowTest, main
from journey import german, play_quit_and_resume


def ask(url, body=None):
    request = urllib.request.Request(url, body and json.dumps(body).encode(),
                                     {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as reply:
        return reply.read().decode()


class FlatpakTest(WindowTest):
    desktop_options = {"services": True}

    def launch_in_sandbox(self, language="de"):
        # The portal names files by the host's runtime folder. On a real desktop the sandbox has that
        # name too, but this desktop's is a temporary one.
        start = f'ln -sfn "$XDG_RUNTIME_DIR/doc" {self.desktop.folder}/doc && exec hexholm'
        command = ["flatpak", "run", "--die-with-parent", "--command=sh", APP_ID, "-c", start]
        return self.launch(command=command, language=language,
                           env={"HEXHOLM_PHONES_ADDRESS": "127.0.0.1"})

    def test_plays_in_german_and_resumes(self):
        play_quit_and_resume(self.launch_in_sandbox).quit()
        self.assertEqual(len(list(self.home.glob(f".var/app/{APP_ID}/data/hexholm/games/*.hexholm"))), 1)

    def test_sees_the_network_but_not_the_home_folder(self):
        (self.home / "private").touch()
        inside = subprocess.run(["flatpak", "run", "--command=sh", APP_ID, "-c", "ls ~; cat /proc/net/dev"],
                                env={**self.desktop.env, "HOME": str(self.home)}, text=True,
                                stdout=subprocess.PIPE, check=True).stdout
        self.assertNotIn("private", inside)
        with open("/proc/net/dev") as outside:
            self.assertEqual(*(re.findall(r"^ *(\S+):", text, re.M) for text in (inside, outside.read())))

    def answer_portal(self, app, key, path):
        """The portal's chooser is another program's window, so it is answered blind."""
        def focus():
            return self.desktop.xdotool("getwindowfocus", check=False)

        own = focus()
        app.press(key)
        app.wait(lambda: focus() not in ("", own), "the portal's file chooser")
        chooser = focus()
        app.press("ctrl+l", "ctrl+a")
        app.type(str(path))
        app.press("shift+End", "Delete")
        # Return goes to the chooser alone: it would close an alert that the file brings up.
        app.wait(lambda: focus() != chooser or self.desktop.xdotool("key", "Return", "sleep", 1),
                 "it to close")

    def test_saves_and_opens_through_the_portal(self):
        if not os.access("/dev/fuse", os.R_OK | os.W_OK):
            self.skipTest("the document portal needs /dev/fuse")
        words, path = german(), self.home / "outside.hexholm"
        app = play_quit_and_resume(self.launch_in_sandbox)
        self.answer_portal(app, "ctrl+shift+s", path)
        app.wait(lambda: path.exists() and "settlements=" in path.read_text(), "the file on the host")

        path.write_text(re.sub(r"(?m)^name=.*", "name=Outsider", path.read_text(), count=1))
        app.press("alt+Left")
        app.find(words("Continue"))
        self.answer_portal(app, "ctrl+o", path)
        app.find(re.compile("Outsider"))
        app.find(words.containing("Build road"), role="button")
        app.quit()

    def test_hosts_a_game_for_a_phone(self):
        app = self.launch_in_sandbox(language=None)
        app.click("Play The Coalitions of Catan")
        app.find(re.compile("^Build settlement"), role="button")
        app.click("Main Menu")
        app.click("Use Phones")
        url = app.find(re.compile("^http://127.0.0.1:")).name
        app.wait_for_qr_code(url)
        self.assertIn('src="main.js"', ask(url))
        state = json.loads(ask(url + "state"))
        self.assertIn("</svg>", ask(url + state["board"]["ground"][0][0]))
        app.click("Play On")
        ask(url + "move", {"serial": state["serial"], "move": state["moves"][0]})
        app.find(re.compile("builds a settlement"))
        app.quit()

    def open_through_portal(self, name, text):
        if not os.access("/dev/fuse", os.R_OK | os.W_OK):
            self.skipTest("the document portal needs /dev/fuse")
        app = self.launch_in_sandbox(language=None)
        app.find("Play The Coalitions of Catan")
        (self.home / name).write_text(text)
        self.answer_portal(app, "ctrl+o", self.home / name)
        return app

    def test_opens_a_rule(self):
        text = "[Rule toll]\ntitle=Toll\nwhen=action\npay=1 ore\ndo=banish\n"
        self.open_through_portal("toll.hexrule", text).find("Edit “Toll”")
        self.assertEqual(len(list(self.home.glob(f".var/app/{APP_ID}/data/hexholm/rules/*.hexrule"))), 1)

    def test_imports_a_map(self):
        text = (SOURCE / "tests/fuzz/pioneers-file/twin-coves").read_text()
        self.open_through_portal("twin coves.game", text).find(re.compile("Bridges are dropped"))
        self.assertEqual(len(list(self.home.glob(f".var/app/{APP_ID}/data/hexholm/scenarios/*.hexmap"))), 1)


if __name__ == "__main__":
    main()
