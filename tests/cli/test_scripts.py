# SPDX-License-Identifier: GPL-3.0-or-later
"""Scripts get the replies that version 0.1.0 gave them. It wrote the transcripts in format-1: never
change them.

In a transcript "$ " starts a command and "> " a line of its input. All else is its output and exit status.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["HEXHOLM_CLI"]).resolve()
TRANSCRIPTS = Path(__file__).parent / "format-1"
SIGNATURES = {".png": b"\x89PNG", ".svg": b"<?xml", ".pdf": b"%PDF"}


def split_before(mark, text):
    return re.split(f"(?m)^(?={mark})", text)[1:]


def read_keys(lines):
    """(group, key) and value, in the order of the lines."""
    group, keys = None, {}
    for line in filter(None, lines):
        if line.startswith("["):
            group = line
        else:
            key, _, value = line.partition("=")
            keys[group, key] = value
    return keys


def find_shape(value):
    return re.sub(r"\d+", "0", value)


class ScriptsTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def assert_keys_kept(self, old_lines, new_lines, judge=str):
        old, new = read_keys(old_lines), read_keys(new_lines)
        # The Outer Isles have gained this key, and the format says so.
        if ("[Board]", "no-start") in new:
            old["[Game]", "format"] = "2"
        self.assertEqual([(key, judge(value)) for key, value in new.items() if key in old],
                         [(key, judge(value)) for key, value in old.items()])

    def assert_names_kept(self, old_lines, new_lines):
        """A help text may be reworded, but still lists each command, option and rule."""
        def find_names(lines):
            return {re.split("=|  ", line.strip())[0] for line in lines if "  " in line.strip()}
        self.assertTrue(find_names(old_lines))
        self.assertEqual(find_names(old_lines) - find_names(new_lines), set())

    def check_replies(self, exchanges, output):
        replies = re.findall(r"(?ms).*?^(?:ok|error: .*?)\n", output)
        self.assertEqual(len(replies), len(exchanges))
        listed = []
        for (line, *old), reply in zip(exchanges, replies):
            new = reply.splitlines()
            with self.subTest(line):
                if line == "> show" and old[-1] == "ok":
                    self.assert_keys_kept(old, new)
                elif line == "> help":
                    self.assert_names_kept(old, new)
                elif line.startswith("> suggest"):
                    self.assertIn(new, [[move, "ok"] for move in listed])
                else:
                    self.assertEqual(new, old)
            if line == "> moves":
                listed = old[:-1]

    def check_command(self, arguments, text):
        *old, status = text.splitlines()
        exchanges = [part.splitlines() for part in split_before(">", "\n".join(old))]
        env = {**os.environ, "XDG_DATA_HOME": str(self.folder)}
        # Only a whole stack shows that Cairo's leak is the one in lsan.supp.
        if "board.svg" in arguments:
            env["ASAN_OPTIONS"] = "fast_unwind_on_malloc=0"
        result = subprocess.run([CLI, *arguments], input="".join(lines[0][2:] + "\n" for lines in exchanges),
                                cwd=self.folder, env=env, encoding="utf-8", capture_output=True)
        new = result.stdout.splitlines()
        self.assertEqual(f"exit {result.returncode}", status, result.stderr)
        if exchanges:
            self.check_replies(exchanges, result.stdout)
        elif {"--help", "-h", "help"} & set(arguments):
            self.assert_names_kept(old, new)
        elif arguments == ["--version"]:
            self.assertEqual(find_shape(result.stdout), find_shape(old[0]) + "\n")
        elif arguments[:1] == ["simulate"]:
            self.assertEqual(new[:1], old[:1])
            self.assert_keys_kept(old, new, find_shape)
        else:
            self.assertEqual(new, old)
        if arguments[:1] == ["render"] and len(arguments) == 3 and result.returncode == 0:
            picture = self.folder / arguments[2]
            self.assertTrue(picture.read_bytes().startswith(SIGNATURES[picture.suffix]))

    def replay(self, name):
        steps = split_before(r"\$ ", (TRANSCRIPTS / f"{name}.transcript").read_text("utf-8"))
        self.assertTrue(steps)
        for step in steps:
            command, _, text = step.partition("\n")
            if command.startswith("$ cat > "):
                path = self.folder / command.removeprefix("$ cat > ")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(re.sub("(?m)^> ?", "", text), "utf-8")
            else:
                with self.subTest(command):
                    self.check_command(command.split()[2:], text)

    def test_every_command_and_option(self):
        self.replay("commands")

    def test_every_move(self):
        self.replay("moves")

    def test_seeds_give_the_same_boards_and_dice(self):
        self.replay("seeds")


if __name__ == "__main__":
    unittest.main()
