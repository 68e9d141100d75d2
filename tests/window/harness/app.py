# SPDX-License-Identifier: GPL-3.0-or-later
"""A running program: read through its accessibility tree, driven by a real pointer and keyboard."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import dbus
from PIL import ImageGrab

from .desktop import TIMEOUT, wait_until
from .tree import ATSPI, CONTROLS, Node, Tree, is_portal, list_programs

SOURCE = Path(__file__).resolve().parents[3]
PROGRAM = Path(os.environ.get("HEXHOLM", SOURCE / "_build/src/ui/hexholm"))
CLI = Path(os.environ.get("HEXHOLM_CLI", SOURCE / "_build/src/cli/hexholm-cli"))
TRUE_EXTENTS = PROGRAM.parents[2] / "tests/window/libtrue-extents.so"
NEW_GTK = TRUE_EXTENTS.exists()
APP_ID = re.search(r"app_id = '(.*)'", (SOURCE / "meson.build").read_text())[1]

# GTK starts no drag until the button has been down for a tenth of a second.
DRAG_HOLD = 0.15
# GTK loses a click whose button is up again before the frame that follows the press.
CLICK_HOLD_MS = 50
DOUBLE_CLICK_GAP_MS = 70


def write_settings(home, settings, animations):
    gtk = home / ".config/gtk-4.0/settings.ini"
    gtk.parent.mkdir(parents=True, exist_ok=True)
    gtk.write_text(f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-cursor-blink=0\n"
                   "gtk-font-name=Cantarell 11\n")
    if settings:
        own = home / ".config/glib-2.0/settings/keyfile"
        own.parent.mkdir(parents=True, exist_ok=True)
        values = {key: str(value).lower() if isinstance(value, bool) else repr(value)
                  for key, value in settings.items()}
        with own.open("a", encoding="utf-8") as file:
            file.write(f"[{APP_ID.replace('.', '/')}]\n" + "".join(f"{k}={v}\n" for k, v in values.items()))


class App:
    """A target is a Node, an exact accessible name, a compiled pattern, or (x, y) in a screenshot."""

    def __init__(self, desktop, *arguments, home=None, size=(1280, 800), language=None, settings=None,
                 animations=False, env=None, command=(PROGRAM,)):
        self.desktop, self.home = desktop, Path(home or desktop.folder)
        self.ended = False
        write_settings(self.home, settings, animations)
        env = {**desktop.env, "HOME": str(self.home), "G_DEBUG": "fatal-warnings", "GTK_USE_PORTAL": "0",
               "GSETTINGS_BACKEND": "keyfile", "LANGUAGE": language or "", "HEXHOLM_SEED": "1",
               **(env or {})}
        if NEW_GTK and Path(command[0]).is_relative_to(PROGRAM.parents[2]):
            env["GDK_DEBUG"] = env["GDK_DEBUG"].removeprefix("gl-disable")
            env["LD_PRELOAD"] = str(TRUE_EXTENTS)
        before = list_programs(desktop.a11y_bus)
        descriptor, self.log_path = tempfile.mkstemp(".log", dir=desktop.folder)
        self.process = desktop.spawn(*command, *arguments, env=env, stdout=descriptor, stderr=descriptor,
                                     cwd=self.home)
        os.close(descriptor)
        self.tree = None
        started = self.wait(lambda: [program for program in list_programs(desktop.a11y_bus) - before
                                     if not is_portal(desktop.a11y_bus, program)], "the program to start")
        self.tree = Tree(desktop.a11y_bus, started.pop())
        # Old GTK never calls a dialog active, and one is up at once if there is news about a file.
        self.wait(lambda: any("active" in window.states or window.role == "dialog"
                              for window in self.root().children), "a window")
        if size:
            self.resize(*size)

    # Reading

    @property
    def log(self):
        return Path(self.log_path).read_text(errors="replace")

    def check_alive(self):
        if self.process.poll() is not None:
            self.ended = True
            raise AssertionError(f"the program ended with status {self.process.returncode}:\n{self.log}")

    def wait(self, condition, what="a condition", timeout=None):
        """Poll until `condition()` is true and return its value; fail at once if the program dies."""
        def attempt():
            self.check_alive()
            try:
                return condition()
            except dbus.DBusException:
                return None
        return wait_until(attempt, what, timeout)

    def root(self):
        return self.wait(self.tree.snapshot, "the accessibility tree")

    def find_all(self, name=None, role=None, enabled=None, within=None):
        """What is laid out and matches now, in tree order. `within` is a target."""
        top = self.find(within) if within is not None else self.root()
        nodes = [node for node in top.walk() if node.parent and node.matches(name)
                 and role in (None, node.role) and enabled in (None, node.enabled)]
        return [node for node, box in zip(nodes, self.tree.extents(nodes)) if box and box[2:] != (0, 0)]

    def has(self, name=None, **filters):
        return bool(self.find_all(name, **filters))

    def find(self, name=None, timeout=None, **filters):
        """Wait for a match. One in a dialog comes first, and a control before a label."""
        if isinstance(name, Node):
            return self.wait(lambda: next((n for n in self.root().walk() if n.path == name.path), None), name)
        nodes = self.wait(lambda: self.find_all(name, **filters), f"{name!r} {filters or ''}", timeout)
        return min(nodes, key=lambda node: (-node.layer, node.role not in CONTROLS,
                                            "focusable" not in node.states))

    def wait_gone(self, name=None, **filters):
        self.wait(lambda: not self.has(name, **filters), f"{name!r} to go")

    def wait_for_qr_code(self, text):
        """Until a screenshot has a code that says this."""
        def is_read():
            self.screenshot(self.home / "code.png")
            return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", self.home / "code.png"],
                                  capture_output=True, text=True).stdout.strip() == text
        self.wait(is_read, "the QR code to be read")

    def focused(self):
        nodes = [node for node in self.root().walk() if "focused" in node.states]
        return max(nodes, key=lambda node: node.layer, default=None)

    def texts(self):
        """Every name and description that a screen reader can reach, laid out or not."""
        nodes = list(self.root().walk())[1:]
        return [text for node in nodes for text in (node.name, node.description) if text]

    def unnamed_controls(self):
        """Controls with no name, leaving out the inner parts and wrappers of a named one."""
        def named(node):
            return node.role in CONTROLS and node.name
        return [node for node in self.find_all() if node.role in CONTROLS
                and not any(map(named, [*node.lineage(), *node.children]))]

    def dump(self, everything=False):
        shown = self.find_all()
        if not everything:
            shown = [node for node in shown if node.role in CONTROLS or node.description
                     or node.name and not (node.role == "label" and any(
                         ancestor.name == node.name for ancestor in node.lineage()[1:4]))]
        members = set(shown)
        return "\n".join(f"{' ' * len(members.intersection(node.lineage()[1:]))}{node} {box}"
                         for node, box in zip(shown, self.tree.extents(shown)))

    # Geometry

    def _main_surface(self):
        # The program's first window has its lowest id.
        return min(self.wait(self.desktop.display.surfaces, "a window"))

    def locate(self, node):
        """The centre of a node on the screen, or None while it has to be laid out or scrolled to."""
        lineage = node.lineage()
        boxes = self.tree.extents(lineage)
        surfaces = self.desktop.display.surfaces()
        if not all(boxes) or not surfaces or boxes[0][2:] == (0, 0):
            return None
        depth, origin_x, origin_y = self._find_origin(boxes, surfaces)
        x, y = boxes[0][0] + boxes[0][2] // 2, boxes[0][1] + boxes[0][3] // 2
        for ancestor, (left, top, width, height) in zip(lineage[:depth], boxes):
            if all(child.role != "scroll bar" for child in ancestor.children):
                continue
            if not top <= y < top + height:
                self._wheel(origin_x + left + width - 4, origin_y + top + height // 2, y - top, height, 4)
                return None
            if not left <= x < left + width:
                self._wheel(origin_x + left + width // 2, origin_y + top + height - 4, x - left, width, 6)
                return None
        return origin_x + x, origin_y + y

    @staticmethod
    def _find_origin(boxes, surfaces):
        """AT-SPI knows neither where windows nor popovers are, so match them to X windows by size."""
        for depth, (left, top, width, height) in enumerate(boxes[:-1]):
            for surface in sorted(surfaces)[1:]:
                if surface[3:] == (width, height):
                    return depth, surface[1] - left, surface[2] - top
        width, height = boxes[-1][2:]
        surface = min(reversed(surfaces), key=lambda s: abs(s[3] - width) + abs(s[4] - height))
        return len(boxes), surface[1] + (surface[3] - width) // 2, surface[2] + (surface[4] - height) // 2

    def _wheel(self, x, y, offset, length, back_button):
        # GTK scrolls by length ** (2 / 3) a notch.
        notches = min(20, max(1, int(abs(offset - length / 2) / max(length, 1) ** (2 / 3))))
        self._move(x, y)
        self._tap(back_button + (offset > 0), notches)

    def position(self, target, **filters):
        """Where a target is on the screen, once it has stopped moving."""
        if isinstance(target, tuple):
            surface = self._main_surface()
            return surface[1] + target[0], surface[2] + target[1]
        node = last = None

        def at_rest():
            nonlocal node, last
            if node is None or node.extents is None:
                node = target if isinstance(target, Node) else self.find(target, **filters)
            previous, last = last, self.locate(node)
            return last if last == previous else None
        return self.wait(at_rest, f"{target!r} to come to rest")

    def resize(self, width, height):
        """Fails if the window's minimum size is larger."""
        window = self._main_surface()[0]
        self.desktop.xdotool("windowmove", window, 0, 0, "windowsize", window, width, height)

        def resized():
            box = self.root().children[0].extents
            return self._main_surface()[3:] == (width, height) and box and all(
                0 <= outer - inner <= 24 for outer, inner in zip((width, height), box[2:]))
        self.wait(resized, f"the window to fit {width}x{height}; is its minimum size larger?")

    def screenshot(self, path):
        """Save the main window, with what lies over it, once two grabs agree or ten have not."""
        _, x, y, width, height = self._main_surface()
        image = None
        for _ in range(10):
            self.settle()
            previous = image
            image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.env["DISPLAY"])
            if image == previous:
                break
            time.sleep(0.1)
        image.save(path)
        return image

    # Acting

    def settle(self):
        """Let the program read its input: each round trip takes a turn of its main loop."""
        try:
            for _ in range(6):
                self.tree.ping()
        except dbus.DBusException:
            pass  # The input ended it; if it should not have, the next look says so.

    def _input(self, *arguments):
        self.desktop.xdotool(*arguments)
        self.settle()

    def _move(self, x, y):
        self.desktop.display.move(x, y)
        self.settle()

    def _buttons(self, *steps):
        self.desktop.display.buttons(*steps)
        self.settle()

    def _tap(self, button, times):
        self._buttons(*[(button, True, 5), (button, False, 5)] * times)

    def hover(self, target, **filters):
        self._move(*self.position(target, **filters))

    def click(self, target, button=1, repeat=1, **filters):
        """Wait until the target is enabled, then click its centre. Buttons 4 and 5 are the wheel."""
        self.hover(target, **{"enabled": True, **filters})
        if repeat > 1 or button > 3:
            self._tap(button, repeat)
            return
        self._buttons((button, True, 0))
        self._buttons((button, False, CLICK_HOLD_MS))

    def double_click(self, target, **filters):
        """At a person's pace, so the second click lands on whatever the first one put there."""
        self.hover(target, **{"enabled": True, **filters})
        self._buttons((1, True, 0), (1, False, CLICK_HOLD_MS), (1, True, DOUBLE_CLICK_GAP_MS),
                      (1, False, CLICK_HOLD_MS))

    def click_again(self, times):
        """Where the pointer is, at the pace of a double click."""
        self._buttons(*[(1, True, DOUBLE_CLICK_GAP_MS), (1, False, CLICK_HOLD_MS)] * times)

    def pointer_down(self, target, button=1, **filters):
        self.hover(target, **{"enabled": True, **filters})
        self._buttons((button, True, 0))

    def pointer_up(self, button=1):
        """Where the pointer is; `hover` moves it while the button is down."""
        self._buttons((button, False, CLICK_HOLD_MS))

    def drag(self, source, destination, steps=6):
        x0, y0 = self.position(source)
        x1, y1 = self.position(destination)
        self._move(x0, y0)
        self._buttons((1, True, 0))
        time.sleep(DRAG_HOLD)
        path = [(x0 + (x1 - x0) * i // steps, y0 + (y1 - y0) * i // steps) for i in range(1, steps + 1)]
        # A drop target answers a motion only after the next frame, so linger over it.
        for x, y in [*path, (x1 + 1, y1), (x1, y1), (x1 + 1, y1), (x1, y1)]:
            self._move(x, y)
            time.sleep(0.03)
        self._buttons((1, False, 0))

    def activate(self, target, **filters):
        """Press a button as a screen reader does. Quicker than a click, and blind to what covers it."""
        node = target if isinstance(target, Node) else self.find(target, **{"enabled": True, **filters})
        if not self.tree.call(node.path, ATSPI + "Action", "DoAction", "i", 0):
            raise AssertionError(f"{node} refused its action")
        self.settle()

    def press(self, *keys):
        """Keys by xdotool's names: "Return", "ctrl+s", "shift+Tab"."""
        for key in keys:
            self._input("key", key)

    def pause(self):
        """Before the same key or click again, so that the two are not taken for a double one."""
        time.sleep(0.6)

    def key_down(self, key):
        """The key repeats until `key_up`, as on a real keyboard."""
        self.desktop.display.set_key_repeat(True)
        self._input("keydown", key)

    def key_up(self, key):
        self.desktop.display.set_key_repeat(False)
        self._input("keyup", key)

    def hold(self, key, seconds=1):
        """Keep a key down: a second makes about twenty repeats."""
        self.key_down(key)
        time.sleep(seconds)
        self.key_up(key)

    def type(self, text):
        self._input("type", "--", text)

    def fill(self, target, text):
        self.click(target)
        self.press("ctrl+a", "BackSpace")
        self.type(text)

    def choose_file(self, path):
        """Answer the file chooser that is opening."""
        def chooser():
            return [None, *self.root().children[1:]][-1]
        dialog = self.wait(chooser, "the file chooser")
        self.wait(lambda: self.desktop.xdotool("getwindowfocus", "getwindowname", check=False).strip()
                  == dialog.name, "the file chooser to take the focus")
        self.press("ctrl+l")
        # All at once: typing would lead GTK's completion through /tmp, where a vanishing file upsets it.
        entry = self.wait(lambda: next((node for node in chooser().walk() if "focused" in node.states
                                        and node.role in ("text", "text box", "entry")), None), "its entry")
        self.tree.call(entry.path, "org.a11y.atspi.EditableText", "SetTextContents", "s", str(path))

        # Return does nothing while the chooser is still looking at the folder.
        def accepted():
            if all(window.path != dialog.path for window in self.root().children):
                return True
            if getattr(chooser(), "path", None) == dialog.path:
                self.desktop.xdotool("key", "Return", "sleep", 0.5)
        self.wait(accepted, "the file chooser to close")

    def quit(self):
        """Close the window as its user would, and require a clean exit."""
        self.check_alive()
        self.ended = True
        self.desktop.close_window(self._main_surface()[0])
        if self.process.wait(TIMEOUT) != 0:
            raise AssertionError(f"the program ended with status {self.process.returncode}:\n{self.log}")

    def kill(self):
        self.ended = True
        self.process.kill()
        self.process.wait()
