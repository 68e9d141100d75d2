#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Sends random clicks, drags, keys and text to the window, from each of its pages in turn.

A sanitizer's report, a warning or a hang fails the run, which then prints its steps. A seed fixes the
choices but not the program's timing, so a fault may take several runs to come again.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import dbus

from harness import PROGRAM, SOURCE, App, Desktop, cli
from harness.app import CLICK_HOLD_MS, DOUBLE_CLICK_GAP_MS, DRAG_HOLD
from harness.tree import CONTROLS

SAVES = SOURCE / "tests/record/format-1"
WRITTEN = ("any-five;call-a-number;harbour-works;irrigation;landslide;mercenaries;monument;overtime;"
           "poaching;ransom;sabotage;second-chance;sheep-town;tax-the-leader;veterans;welfare")

SIZES = [(800, 600), (800, 600), (1024, 768), (1280, 800)]
KEYS = ("Tab Tab Tab shift+Tab Return Return Return space space Escape Escape Up Down Left Right Home End "
        "Page_Up Page_Down Delete BackSpace F6 F10 Menu shift+Left shift+Down ctrl+z ctrl+z ctrl+shift+z "
        "ctrl+a ctrl+x ctrl+v ctrl+s ctrl+h ctrl+r ctrl+Return comma period 1 2 3 4 5 a b c d e h l m p r s "
        "t v x shift+m").split()
RARE_KEYS = "alt+Left F1 ctrl+question ctrl+comma ctrl+n ctrl+o ctrl+e ctrl+f".split()
# None is a path: a file chooser may open under the typing.
TEXTS = ["0", "7", "99", "-1", "1e9", " ", "Ann", "wool", "<b>&amp", "%s%n", "{name}", "a;b=[c]#\\", "W" * 45]
FAULT = re.compile(r"WARNING|CRITICAL|Sanitizer|runtime error")
WINDOW_BUTTONS = {"Minimize", "Maximize", "Close"}
TITLE_BAR_HEIGHT = 50
STEPS_PER_LOOK = 10
MAX_STEPS_AWAY = 40


def copy_save(name):
    return lambda home: shutil.copy(SAVES / f"{name}.hexholm", home)


def enrich(name, rules="", computer=True):
    """The save's position, with cards enough for every kind of move."""
    def write(home):
        text = "\n".join(cli(f"open {SAVES / name}.hexholm", "show")) + "\n"
        for key, value in {"hand": "brick 4;lumber 4;wool 4;grain 4;ore 4", "owed": "", "stolen": "",
                           "deck": "", "new-cards": "", "cards": "knight 1", "stage": "roll",
                           "player": "1"}.items():
            text = re.sub(f"(?m)^{key}=.*", f"{key}={value}", text)
        text = text.replace("\ncards=", "\ncards=monopoly 1;year-of-plenty 1;road-building 1;", 1)
        text = text.replace("\nrules=", f"\nrules={rules};")
        if computer:
            text = text.replace("[Player 2]", "[Player 2]\ncomputer=easy")
        (home / "game.hexholm").write_text(text)
        return home / "game.hexholm"
    return write


# What writes the game to open, the buttons that lead on to the page, and a name that only the page shows.
PAGES = {
    "start": (None, [], "Create a Scenario"),
    "wizard": (None, ["Set Up The Five Islands"], "Quick Start"),
    "islands": (None, ["Set Up The Five Islands", "Next", "Next", "Next"], "Quick Start"),
    "set-up": (copy_save("classic-set-up"), [], "Board"),
    "game": (enrich("five-islands-port", "flock;siege;road-moving;port-blockade"), [], "Board"),
    "finished": (copy_save("classic-won"), [], "Board"),
    "trade": (enrich("classic-discard", "open-hands"), ["Roll.*", "Trade"], "Board"),
    "coalitions": (enrich("coalitions-keep", computer=False), [], "Board"),
    "written": (enrich("classic-discard", f"open-hands;{WRITTEN}"), [], "Board"),
    "replay": (copy_save("classic-won"), ["View Board", "Replay"], "First Move"),
    "review": (copy_save("classic-won"), ["Review"], "Chance to Win|Cancel"),
    "statistics": (copy_save("classic-won"), ["Statistics"], "Fair dice .*"),
    "rule-book": (None, ["How to Play"], "The goal|Search.*|Contents"),
    "editor": (None, ["Create a Scenario"], "Balance"),
    "balance": (None, ["More for Classic", "Edit a Copy", "Balance", "Test Balance"], "Balance"),
    "rule-editor": (None, ["House Rules", "New Rule…"], "Rule Editor"),
    "preferences": (None, ["Main Menu", "Preferences"], "Pace of Computer Players"),
    "phones": (enrich("classic-discard"), ["Main Menu", "Use Phones"], "Stop Using Phones"),
}


def furnish(home):
    """Files for the start page, and a handler that opens nothing should a link ever be reached."""
    data = home / ".local/share"
    shutil.copytree(SOURCE / "tests/play/format-1/scenarios", data / "hexholm/scenarios")
    (data / "hexholm/games").mkdir()
    for name in ("classic-won", "coalitions-keep", "outer-isles-gold"):
        copy_save(name)(data / "hexholm/games")
    types = ["x-scheme-handler/http", "x-scheme-handler/https", "x-scheme-handler/mailto", "inode/directory"]
    (data / "applications").mkdir()
    (data / "applications/nothing.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\nMimeType={';'.join(types)};\n")
    (home / ".config").mkdir()
    (home / ".config/mimeapps.list").write_text(
        "[Default Applications]\n" + "".join(f"{each}=nothing.desktop\n" for each in types))


class Monkey:
    def __init__(self, desktop, page, seed):
        self.desktop, self.page, self.seed = desktop, page, seed
        self.random = random.Random(f"{page} {seed}")
        self.app = None
        self.steps, self.targets, self.new_targets = [], [], []
        self.surfaces_seen = None
        self.steps_away = self.steps_on_page = 0

    def start(self):
        write_game, buttons, _ = PAGES[self.page]
        home = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        furnish(home)
        self.app = App(
            self.desktop, *([write_game(home)] if write_game else []), home=home,
            size=self.random.choice(SIZES), animations=self.random.random() < 0.3,
            settings={"sounds": False, "tips": self.random.random() < 0.3},
            env={"HEXHOLM_SEED": str(self.seed), "HEXHOLM_PHONES_ADDRESS": "127.0.0.1",
                 "PULSE_SERVER": f"unix:{home}/no-sound", "G_SLICE": "always-malloc",
                 "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigtrap=1:malloc_context_size=10",
                 "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"})
        for button in buttons:
            # The start page's buttons may lie far down.
            act = self.app.activate if button == buttons[0] and not write_game else self.app.click
            act(re.compile(f"^({button})$"))
            self.app.pause()

    # Looking

    def list_surfaces(self):
        display = self.desktop.display
        return [surface for surface in display.surfaces() if not display.is_tooltip(surface[0])]

    def look(self):
        """Notes what can be aimed at. False if GTK's own dialog is up: About or a file chooser, which have
        links and lead out of the home folder. Hexholm's alerts have no lists."""
        self.surfaces_seen = self.list_surfaces()
        nodes = list(self.app.root().walk())[1:]
        if any(node.role == "link" or node.role == "list" and node.layer > 0 for node in nodes):
            return False
        landmark = re.compile(f"^({PAGES[self.page][2]})$")
        if any(node.matches(landmark) for node in nodes):
            self.steps_away = 0
        else:
            self.steps_away = max(self.steps_away, 1)
        top = max((node.layer for node in nodes), default=0)
        before = {node.path for node in self.targets}
        self.targets = [node for node in nodes if (node.role in CONTROLS or "focusable" in node.states)
                        and node.enabled and node.layer == top and node.name not in WINDOW_BUTTONS
                        and (node.name != "Back" or self.steps_away or self.random.random() < 0.2)]
        self.new_targets = [node for node in self.targets if node.path not in before]
        return True

    def is_safe(self):
        """Such a dialog is a surface or comes from a menu, which is one. So between looks at the tree it is
        enough to look at the surfaces."""
        if self.list_surfaces() == self.surfaces_seen and len(self.steps) % STEPS_PER_LOOK:
            return True
        if self.look():
            return True
        self.surfaces_seen = None
        return False

    def pick_point(self):
        """Mostly a control: often one that has just come, such as a menu's, and by its parent first, so that
        a board's many places do not crowd out the buttons."""
        surfaces = self.list_surfaces()
        if self.steps_away and self.random.random() < 0.4:
            way_back = [node for button in PAGES[self.page][1] for node in self.targets
                        if re.fullmatch(button, node.name)]
            if way_back and (point := self.app.locate(way_back[-1])):
                return point, repr(way_back[-1].name)
        if self.targets and self.random.random() < 0.8:
            targets = self.new_targets if self.new_targets and self.random.random() < 0.6 else self.targets
            parents = list({node.parent.path: None for node in targets})
            for _ in range(5):
                parent = self.random.choice(parents)
                node = self.random.choice([node for node in targets if node.parent.path == parent])
                if point := self.app.locate(node):
                    return point, f"{node.role} {node.name[:50]!r}"
        _, x, y, width, height = surfaces[-1]
        # Not in the title bar, which would move the window.
        top = TITLE_BAR_HEIGHT if len(surfaces) == 1 else 0
        return (x + self.random.randrange(width), y + self.random.randrange(top, height)), ""

    # Acting

    def aim(self, verb):
        point, name = self.pick_point()
        self.steps.append(f"{verb} {point} {name}")
        self.desktop.display.move(*point)
        self.app.settle()
        return point

    def click(self):
        self.aim("click")
        self.desktop.display.buttons((1, True, 0), (1, False, CLICK_HOLD_MS))

    def double_click(self):
        self.aim("double-click")
        self.desktop.display.buttons((1, True, 0), (1, False, CLICK_HOLD_MS), (1, True, DOUBLE_CLICK_GAP_MS),
                                     (1, False, CLICK_HOLD_MS))

    def other_button(self):
        button = self.random.choice([2, 3, 4, 5, 5])
        self.aim(f"button {button}")
        self.desktop.display.buttons(*[(button, True, 5), (button, False, 5)] * (3 if button > 3 else 1))

    def drag(self):
        (x1, y1), name = self.pick_point()
        key = self.random.choice(["", "", "", "Escape", "ctrl+z"])
        x0, y0 = self.aim("drag")
        # Dragging the title bar would take the window off the screen.
        if y0 < min(self.list_surfaces(), default=(0, 0, 0))[2] + TITLE_BAR_HEIGHT:
            return
        self.steps[-1] += f" to {(x1, y1)} {name} {key}"
        self.desktop.display.buttons((1, True, 0))
        time.sleep(DRAG_HOLD)
        for part in (1, 2, 3, 3):
            self.desktop.display.move(x0 + (x1 - x0) * part // 3, y0 + (y1 - y0) * part // 3)
            time.sleep(0.03)
        if key:
            self.desktop.xdotool("key", key)
        self.desktop.display.buttons((1, False, 0))

    def press(self, key=None):
        key = key or self.random.choice(RARE_KEYS if self.random.random() < 0.02 else KEYS)
        self.steps.append(f"key {key}")
        self.desktop.xdotool("key", key)

    def type(self):
        text = self.random.choice(TEXTS)
        self.steps.append(f"type {text!r}")
        self.desktop.xdotool("type", "--delay", 2, "--", text)

    def resize(self):
        size = self.random.choice(SIZES)
        self.steps.append(f"resize {size}")
        self.desktop.xdotool("windowsize", min(self.list_surfaces())[0], *size)

    def check(self):
        """False once the program has ended of its own accord, as after Quit."""
        try:
            for _ in range(3):
                self.app.tree.ping()
        except dbus.DBusException:
            try:
                self.app.process.wait(20)
            except subprocess.TimeoutExpired:
                raise AssertionError("the program hangs") from None
        if self.app.process.poll() or FAULT.search(self.app.log):
            raise AssertionError(f"a fault; the program's status is {self.app.process.poll()}")
        return self.app.process.poll() is None

    def run(self, n_steps):
        actions = {self.click: 50, self.double_click: 8, self.other_button: 5, self.drag: 7, self.press: 25,
                   self.type: 4, self.resize: 1}
        self.start()
        while len(self.steps) < n_steps and self.steps_away < MAX_STEPS_AWAY and self.check():
            if not self.list_surfaces():
                break
            if self.is_safe():
                self.random.choices(list(actions), list(actions.values()))[0]()
            else:
                self.press("Escape")
            self.steps_on_page += self.steps_away == 0
            self.steps_away += self.steps_away > 0
        # Closing takes down whatever page is up, in whatever state.
        if self.check():
            self.press("ctrl+q")
            time.sleep(0.5)
            self.check()

    def report(self, error):
        print(f"FAILED: {self.page} --seed {self.seed}: {str(error).splitlines()[0]}", *self.steps, sep="\n")
        if self.app:
            print(self.app.log)
        if self.app and self.app.process.poll() is None and self.list_surfaces():
            self.app.screenshot(PROGRAM.parents[2] / f"failed-monkey-{self.page}-{self.seed}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", metavar="PAGE", help=f"all of: {' '.join(PAGES)}")
    parser.add_argument("--seed", type=int, default=int.from_bytes(os.urandom(3), "big"))
    parser.add_argument("--steps", type=int, default=200, help="for each page (200)")
    options = parser.parse_args()
    if unknown := set(options.pages) - set(PAGES):
        parser.error(f"there is no page {unknown.pop()}")

    desktop, n_failed = Desktop(), 0
    try:
        for page in options.pages or PAGES:
            counts, seed = Counter(), options.seed
            # A run that strays from its page ends, and the next seed takes over.
            while counts["steps"] < options.steps:
                monkey, first = Monkey(desktop, page, seed), len(desktop.processes)
                try:
                    monkey.run(options.steps - counts["steps"])
                except (AssertionError, dbus.DBusException) as error:
                    monkey.report(error)
                    n_failed += 1
                    break
                finally:
                    desktop.end_processes(first)
                    counts.update(steps=len(monkey.steps), on_page=monkey.steps_on_page)
                seed += 1
            print(f"{page} --seed {options.seed}: {counts['steps']} steps, {counts['on_page']} on that page",
                  flush=True)
    finally:
        desktop.close()
    sys.exit(n_failed > 0)


if __name__ == "__main__":
    main()
