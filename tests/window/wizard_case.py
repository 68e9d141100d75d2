# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests that go through the wizard share."""

import configparser
import re

from harness import WindowTest, cli, wait_until

ISLAND = ["a2", "a3", "b1", "b2", "c1"]
TERRAINS = ["Hills", "Forest", "Pasture", "Fields", "Mountains"]


def at(place):
    return re.compile(f"^{place}: ")


def get_hex(game, name):
    return game["Board"][name[0]].split(";")[int(name[1:]) - 1]


class WizardCase(WindowTest):
    def set_up(self, scenario, **options):
        app = self.launch(**options)
        app.click(f"Set Up {scenario}")
        app.find("Who is playing?")
        return app

    def read_game(self):
        save = wait_until(lambda: next(self.home.rglob("games/*.hexholm"), None), "the autosave")
        game = configparser.ConfigParser(interpolation=None, delimiters="=")
        game.read_string("\n".join(cli(f"open {save}", "show")))
        return game

    def seat_computer(self, app, seat):
        app.click(f"Player {seat}: Person", role="button")
        app.press("Down", "Return")
        app.find(f"Player {seat}: Easy Computer")

    def set_target(self, app, points):
        app.fill(app.find("Points to win", role="list item"), str(points))

    def lay_by_dragging(self, app):
        """Lays island 1 with its tiles and discs in the tray's order, and the port in the north."""
        for place, terrain in zip(ISLAND, TERRAINS):
            app.drag(terrain, f"{place}: Empty")
            app.find(re.compile(f"^{place}: {terrain}"))
        for place, number in zip(ISLAND, [2, 4, 6, 9, 11]):
            app.drag(f"Disc {number}", at(place))
            app.find(re.compile(f"^{place}: \\w+ {number}"))
        app.drag(re.compile("3:1"), at("a3-e"))
        app.find(re.compile("your island is ready"))
