# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests that go through the wizard share.

In `players`, each is a person's name, "" for a person who types none, or EASY, NORMAL or HARD.
"""

import configparser
import re

from harness import WindowTest, cli, wait_until
from player import TITLE_BAR

EASY, NORMAL, HARD, EXPERT = LEVELS = ["Easy Computer", "Normal Computer", "Hard Computer", "Expert Computer"]
ISLANDS = [["a2", "a3", "b1", "b2", "c1"], ["a6", "a7", "b6", "b7", "c8"],
           ["e1", "f1", "f2", "g2", "g3"], ["e8", "f6", "f7", "g6", "g7"]]
ISLAND = ISLANDS[0]


def at(place):
    return re.compile(f"^{place}: ")


def get_hex(game, name):
    return game["Board"][name[0]].split(";")[int(name[1:]) - 1]


def click_anew(app, target, **filters):
    """Clicks after moving the pointer away, so that it is never the second half of a double click."""
    app.hover(TITLE_BAR)
    app.click(target, **filters)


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

    def seat_computer(self, app, seat, level=EASY):
        app.click(f"Player {seat}: Person", role="button")
        app.press(*["Down"] * (LEVELS.index(level) + 1), "Return")
        app.find(f"Player {seat}: {level}")
        # After a popover has closed, GTK can lose a click that the pointer reaches in one jump.
        app.hover(TITLE_BAR)

    def seat_players(self, app, players):
        app.click(f"{len(players)} players")
        for seat, player in enumerate(players, 1):
            if player in LEVELS:
                self.seat_computer(app, seat, player)
            elif player:
                app.fill(f"Player {seat}: Name", player)

    def set_target(self, app, points):
        app.fill(app.find("Points to win", role="list item"), str(points))

    def go_to_the_board(self, app, players, target, rules):
        """From the first step to the third. `rules` are the titles of switches to turn."""
        self.seat_players(app, players)
        click_anew(app, "Next")
        app.find("Hand limit")
        if target:
            self.set_target(app, target)
        for rule in rules:
            before = app.find(rule, role="check box").checked
            app.click(rule, role="check box")
            app.wait(lambda: app.find(rule, role="check box").checked != before, f"{rule} to turn")
        click_anew(app, "Next")
        app.wait_gone("Hand limit")

    def lay_island(self, app):
        """Picks the first free island, unless only one is left, and lays it by clicks: the tiles and the
        discs in the tray's order on the hexes in reading order, and the port at its first end."""
        if app.find(re.compile(r", pick (an island|a place for)"), role="label").name.endswith("island."):
            click_anew(app, re.compile(r"^Island \d"), role="button")
        first = app.find(re.compile(": Empty$"), role="button").name.partition(":")[0]
        hexes = next(island for island in ISLANDS if first in island)
        for laid in ("[A-Z](?!mpty)", r"\w+ \d"):
            for place in hexes[:4]:
                click_anew(app, at(place), role="button")
                app.find(re.compile(f"^{place}: {laid}"))
        click_anew(app, re.compile(r"^\w+-\w+: Empty"), role="button")
        app.find(re.compile("your island is ready"))

    def lay_islands_and_start(self, app):
        while True:
            self.lay_island(app)
            if app.has("Start Game"):
                return self.start_game(app)
            click_anew(app, "Done")

    def start_game(self, app):
        click_anew(app, "Start Game")
        app.wait_gone("Quick Start")
        return app

    def start_coalitions(self, players, target=None, rules=(), **options):
        """Launches the program and clicks through the wizard. Returns the app, at the table."""
        app = self.set_up("The Coalitions of Catan", **options)
        self.go_to_the_board(app, players, target, rules)
        return self.start_game(app)

    def start_five_islands(self, players, target=None, rules=(), centre=None, **options):
        """As start_coalitions(); each person lays an island as lay_island() does."""
        app = self.set_up("The Five Islands", **options)
        self.go_to_the_board(app, players, target, rules)
        if centre:
            app.click(centre)
        if all(player in LEVELS for player in players):
            return self.start_game(app)
        click_anew(app, "Next")
        return self.lay_islands_and_start(app)
