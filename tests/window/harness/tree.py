# SPDX-License-Identifier: GPL-3.0-or-later
"""Snapshots of a program's accessibility tree, read over AT-SPI's D-Bus interface.

pyatspi makes one round trip for each attribute and caches the answers. Here the calls of one
snapshot are sent together, and nothing is kept.
"""

import re

from .desktop import TIMEOUT

ROOT = "/org/a11y/atspi/accessible/root"
ATSPI = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
WINDOW_COORDINATES = 1

ROLES = {
    2: "dialog", 7: "check box", 8: "menu item", 11: "combo box", 16: "dialog", 20: "group", 23: "window",
    27: "image", 29: "label", 31: "list", 32: "list item", 33: "menu", 35: "menu item", 37: "tab",
    38: "tab list", 39: "group", 42: "progress bar", 43: "button", 44: "radio button", 45: "menu item",
    48: "scroll bar", 50: "separator", 51: "slider", 52: "spin button", 54: "status", 55: "table", 56: "cell",
    61: "entry", 62: "button", 64: "tooltip", 75: "application", 79: "entry", 83: "heading", 88: "link",
    90: "row", 98: "list", 99: "group", 130: "check box",
}
STATES = {1: "active", 4: "checked", 10: "expanded", 11: "focusable", 12: "focused", 20: "pressed",
          23: "selected", 24: "sensitive"}
CONTROLS = {"button", "check box", "combo box", "entry", "link", "menu item", "radio button", "slider",
            "spin button", "tab"}


def clean_name(name):
    """GTK 4.8 names a nameless widget after its type, and a button with a mnemonic "_Open Open"."""
    if re.fullmatch(r"(Gtk|Adw|Hx)[A-Z]\w+", name):
        return ""
    first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
    return second if "_" in first and first.replace("_", "", 1) == second else name


class Node:
    def __init__(self, tree, path, parent, item):
        self.tree, self.path, self.parent, self.children = tree, path, parent, []
        self.name, self.description = clean_name(str(item[6])), str(item[8])
        self.role = ROLES.get(item[7], f"role {int(item[7])}")
        self.states = {name for bit, name in STATES.items() if item[9][0] >> bit & 1}
        self.interfaces = {name.removeprefix(ATSPI) for name in item[5]}

    def __repr__(self):
        marks = sorted(self.states - {"sensitive", "focusable"}) + ["disabled"] * (not self.enabled)
        return " ".join([self.role, repr(self.name), *[f"({self.description})"] * bool(self.description),
                         *(f"[{mark}]" for mark in marks)])

    def lineage(self):
        """This node and its ancestors, up to its window."""
        return [self, *self.parent.lineage()] if self.parent else []

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def window_index(self):
        """0 in the main window, more in the dialogs over it."""
        window = self.lineage()[-1]
        return window.parent.children.index(window)

    @property
    def layer(self):
        """The same, but counting new GTK's dialogs, which are inside their window."""
        return self.window_index + any(node.role == "dialog" for node in self.lineage()[:-1])

    @property
    def enabled(self):
        return all("sensitive" in node.states for node in self.lineage())

    @property
    def checked(self):
        return bool(self.states & {"checked", "pressed"})

    @property
    def extents(self):
        """(x, y, width, height) in the window, as of now; None once the widget is gone."""
        return self.tree.extents([self])[0]

    @property
    def text(self):
        """What an entry or a label holds now."""
        length = self.tree.call(self.path, PROPERTIES, "Get", "ss", ATSPI + "Text", "CharacterCount")
        return str(self.tree.call(self.path, ATSPI + "Text", "GetText", "ii", 0, length))

    @property
    def value(self):
        return float(self.tree.call(self.path, PROPERTIES, "Get", "ss", ATSPI + "Value", "CurrentValue"))

    def matches(self, name):
        if name is None:
            return True
        return name == self.name if isinstance(name, str) else bool(name.search(self.name))


def list_programs(bus):
    children = bus.call_blocking(ATSPI + "Registry", ROOT, ATSPI + "Accessible", "GetChildren", "", ())
    return {str(name) for name, _ in children}


def is_portal(bus, program):
    name = Tree(bus, program).call(ROOT, PROPERTIES, "Get", "ss", ATSPI + "Accessible", "Name")
    return name.startswith("xdg-desktop-portal")


class Tree:
    def __init__(self, bus, program):
        self.bus, self.program = bus, program

    def call(self, path, interface, method, signature="", *arguments):
        return self.bus.call_blocking(self.program, path, interface, method, signature, arguments, TIMEOUT)

    def _call_each(self, nodes, interface, method, signature="", *arguments):
        """One answer for each node; None for a widget that has just gone."""
        answers = {}
        calls = [self.bus.call_async(self.program, node.path, ATSPI + interface, method, signature, arguments,
                                     lambda answer, path=node.path: answers.update({path: answer}),
                                     lambda error: None, TIMEOUT, require_main_loop=False) for node in nodes]
        for call in calls:
            call.block()
        return [answers.get(node.path) for node in nodes]

    def extents(self, nodes):
        answers = self._call_each(nodes, "Component", "GetExtents", "u", WINDOW_COORDINATES)
        return [answer and tuple(map(int, answer)) for answer in answers]

    def ping(self):
        self.call(ROOT, ATSPI + "Accessible", "GetRole")

    def _read_items(self):
        return {item[0][1]: item for item in self.call("/org/a11y/atspi/cache", ATSPI + "Cache", "GetItems")}

    def snapshot(self):
        """The application's node. GTK exports a widget only once its parent's children were asked for."""
        items = self._read_items()
        root = Node(self, ROOT, None, items[ROOT])
        level = [root]
        while level:
            lists = self._call_each(level, "Accessible", "GetChildren")
            found = [(node, path) for node, children in zip(level, lists) for _, path in children or ()]
            if any(path not in items for _, path in found):
                items = self._read_items()
            level = []
            for parent, path in found:
                if path in items:
                    parent.children.append(Node(self, path, parent, items[path]))
                    if items[path][4] > 0:
                        level.append(parent.children[-1])
        return root
