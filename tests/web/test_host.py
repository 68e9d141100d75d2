# SPDX-License-Identifier: GPL-3.0-or-later
"""hexholm-cli host, as a script uses it."""

import json
import os
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

CLI = os.environ["HEXHOLM_CLI"]
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(url, body=None):
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with OPENER.open(request, timeout=60) as reply:
        return json.load(reply)


def shell(*lines):
    return subprocess.check_output([CLI, "shell"], input="\n".join(lines), text=True)


class HostTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game = Path(folder.name) / "game.hexholm"
        position = shell("new classic 3 7", "show").replace("ok\n", "")
        self.game.write_text(position.replace("[Player 1]\n", "[Player 1]\ncomputer=easy\n"))

    def start(self):
        host = subprocess.Popen([CLI, "host", self.game], stdout=subprocess.PIPE, text=True)
        self.addCleanup(host.communicate)
        self.addCleanup(host.kill)
        lines = [host.stdout.readline() for _ in range(3)]
        self.assertRegex("".join(lines),
                         r"^player=2 url=http://127\.0\.0\.1:\d+/[0-9a-f]{32}/\nplayer=3 .*/\nready\n$")
        return host, lines[0].split("url=")[1].strip()

    def test_computers_move_and_every_move_is_saved(self):
        host, url = self.start()
        deadline = time.monotonic() + 120
        while not (state := ask(url + "state"))["moves"] and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(state["moves"], shell(f"open {self.game}", "moves").splitlines()[1:-1])
        ask(url + "move", {"serial": state["serial"], "move": state["moves"][0]})
        self.assertIn(state["moves"][0], self.game.read_text())
        self.assertNotIn(url.split("/")[3], self.game.read_text())
        host.terminate()
        self.assertEqual(host.wait(), 0)
        self.assertNotEqual(self.start()[1].split("/")[3], url.split("/")[3])

    def test_refusals(self):
        port = self.start()[1].split("/")[2].split(":")[1]
        for arguments, status in [([], 2), ([self.game, "--port", "70000"], 2),
                                  ([self.game, "--address", "x"], 2), ([self.game.with_name("missing")], 1),
                                  ([self.game, "--port", port], 1)]:
            run = subprocess.run([CLI, "host", *arguments], capture_output=True, text=True, timeout=120)
            self.assertEqual((run.returncode, run.stdout), (status, ""), arguments)
            self.assertTrue(run.stderr.startswith("hexholm-cli: "))


if __name__ == "__main__":
    unittest.main()
