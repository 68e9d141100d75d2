# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes moves, given in notation, in the window, and checks each against the engine."""

import math
import random
import re
import subprocess

from harness import CLI, WindowTest

TITLE_BAR = (300, 12)
QUIET = {"tips": False, "sounds": False}
SIDES = {"n": -90, "ne": -30, "se": 30, "s": 90, "sw": 150, "nw": 210}
EDGES = {"ne": -60, "e": 0, "se": 60, "sw": 120, "w": 180, "nw": 240}
PLACE = re.compile(r"([a-z])(\d+)(?:([.-])([nesw]+))?")
# Verbs that are begun with a button, and its name.
TOOLS = {"move-ship": "Move a ship", "move-road": "Move a road", "siege": "Lay siege", "abandon": "Desertion"}
PICKS = {"discard": "Discard card", "take": "Take"}
BUTTONS = {"roll": "Roll the dice", "end": "End turn", "pass": "Pass", "flock": "Add a sheep"}
CARDS = {"knight": "Knight", "road-building": "Road Building", "year-of-plenty": "Year of Plenty",
         "monopoly": "Monopoly"}


def is_place(word):
    return word == "frame" or bool(PLACE.fullmatch(word))


def point_of(place):
    row, column, kind, side = PLACE.fullmatch(place).groups()
    row = ord(row) - ord("a")
    radius, angle = (1, SIDES[side]) if kind == "." else (3 ** 0.5 / 2, EDGES[side]) if kind else (0, 0)
    return (3 ** 0.5 * (int(column) + row % 2 / 2) + radius * math.cos(math.radians(angle)),
            1.5 * row + radius * math.sin(math.radians(angle)))


def in_reading_order(points, tolerance):
    """The keys of `points`, row by row."""
    rows = []
    for key in sorted(points, key=lambda key: points[key][1]):
        if not rows or points[key][1] - points[rows[-1][-1]][1] > tolerance:
            rows.append([])
        rows[-1].append(key)
    return [key for row in rows for key in sorted(row, key=lambda key: points[key][0])]


def centre_of(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


class Engine:
    """A `hexholm-cli shell` that stays open."""

    def __init__(self):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([CLI, "shell"], stdin=pipe, stdout=pipe, text=True)

    def __call__(self, line):
        print(line, file=self.process.stdin, flush=True)
        reply = []
        while (answer := self.process.stdout.readline().rstrip("\n")) != "ok":
            if answer.startswith("error:") or self.process.poll() is not None:
                raise AssertionError(f"{line}: {answer}")
            reply.append(answer)
        return reply

    def value(self, group, key):
        section = "\n".join(self("show")).split(f"[{group}]")[1].split("\n[")[0]
        return next(iter(re.findall(f"^{key}=(.*)", section, re.M)), "")

    def close(self):
        self.process.communicate()


class Player:
    """Plays with the pointer. The engine plays along, and the autosave must agree with it after each move."""

    def __init__(self, test, app, game):
        self.app, self.engine, self.reader = app, Engine(), Engine()
        test.addCleanup(self.engine.close)
        test.addCleanup(self.reader.close)
        self.engine(f"open {game}")
        self.rules = self.engine.value("Game", "rules").split(";")
        self.last_verb = None

    def press(self, name):
        """From elsewhere, so that it is never the rest of the click before."""
        self.app.hover(TITLE_BAR)
        self.app.click(name, role="button")

    def press_place(self, node):
        self.app.hover(TITLE_BAR)
        self.app.click(node)

    def begin(self, verb, clan):
        """Presses the button of a verb."""
        name = {**TOOLS, **BUTTONS}[verb]
        self.press(re.compile(f"^({clan.title()}: |\\d. )?{name}$"))

    def uncover(self):
        if self.app.has("Show Cards", role="button"):
            self.press("Show Cards")

    def find_target(self, place, places):
        """The board must offer exactly `places`. Its buttons are told apart by where they lie."""
        def offered():
            nodes = self.app.find_all(role="button", within=self.app.find("Board"))
            return nodes if len(nodes) == len(places) else None
        nodes = self.app.wait(offered, f"the board to offer {sorted(places)}")
        frame = [node for node in nodes if node.name.endswith("Off the map")]
        if place == "frame":
            return frame[0]
        nodes = [node for node in nodes if node not in frame]
        centres = dict(zip(nodes, map(centre_of, self.app.tree.extents(nodes))))
        order = in_reading_order({each: point_of(each) for each in places - {"frame"}}, 0.1)
        return in_reading_order(centres, 2)[order.index(place)]

    def pick(self, clan, verb, arguments, place, moves):
        """Presses a place, and answers the panel if `moves` has more than one there."""
        def place_of(move):
            return next(filter(is_place, move[2:]), None)
        self.press_place(self.find_target(place, set(map(place_of, moves)) - {None}))
        there = [move for move in moves if place_of(move) == place]
        if len(there) > 1:
            colour = f".*\\({clan}\\)" if len({move[0] for move in there}) > 1 else ""
            names = {"port": f"^Place port: {arguments[0].replace('any', '[^,]*3:1')}[^,]*, ",
                     "oasis": f", {arguments[-1]}$", "disc": f", {arguments[-1]}$"}
            self.app.find("Cancel", role="button")
            choice = re.compile(names.get(verb, f"^\\w+ (the )?{verb}: {colour}"), re.I)
            self.press_in_panel(choice)

    def press_in_panel(self, name):
        def choices():
            return [node for node in self.app.find_all(name, role="button") if node.parent.name != "Board"]
        self.app.click(self.app.wait(choices, f"{name} in the panel")[0])

    def use_tool(self, clan, verb, arguments, moves):
        moves = [move for move in moves if move[1] == verb and (move[0] == clan or verb == "abandon")]
        if not self.app.has(re.compile("Choose a piece")):
            self.begin(verb, clan)
        self.app.find(re.compile("Choose a piece"))
        self.press_place(self.find_target(arguments[0], {move[2] for move in moves}))
        if len(arguments) > 1:
            self.app.find(re.compile("Choose a place"))
            self.press_place(self.find_target(arguments[1], {m[3] for m in moves if m[2] == arguments[0]}))

    def open_trade(self):
        self.press("Trade")

    def exchange(self, clan, verb, give, get):
        if "coalitions" in self.rules:
            self.press(re.compile(f"^{clan.title()}: {give.title()}: "))
            self.press(re.compile(f"^{'Swap' if verb == 'swap' else 'Trade'}.*: \\d {give} for 1 {get}$"))
            return
        if not self.app.has("Trade with the bank"):
            self.open_trade()
        self.press(re.compile(f"^You give: {give.title()}"))
        self.press(re.compile(f"^You get: {get.title()}"))
        self.press("Trade with the bank")

    def play_card(self, clan, verb, arguments):
        own = f"^({clan.title()}: )?"
        if self.app.has(re.compile(f"{own}Show Development Cards"), role="button"):
            self.press(re.compile(f"{own}Show Development Cards"))
        self.press(re.compile(f"{own}{CARDS[verb]}: \\d"))
        if arguments:
            self.press(f"Play Monopoly: {arguments[0].title()}")
        self.press(re.compile(f"^Play (a )?{CARDS[verb]}$", re.I))

    def buy(self, clan):
        self.press(re.compile(f"^({clan.title()}: )?Buy development card$"))
        self.app.find("Cancel", role="button")
        self.confirm_purchase()

    def confirm_purchase(self):
        self.app.click(self.app.find_all("Buy development card", role="button")[-1])

    def choose_cards(self, verb, resources):
        for count, resource in enumerate(resources, 1):
            self.press(re.compile(f"^{PICKS[verb]}: {resource.title()}"))
            self.app.find(re.compile(f"^Chosen: {count} of"), role="label")
        self.press("Confirm")

    def perform(self, clan, verb, arguments, moves):
        places = list(filter(is_place, arguments))
        if verb == "roll" and arguments:
            for die, face in zip(["First", "Second"], arguments):
                self.press(f"{die} die: {face}")
        elif verb in BUTTONS:
            self.begin(verb, clan)
        elif verb in TOOLS:
            self.use_tool(clan, verb, arguments, moves)
        elif verb in CARDS:
            self.play_card(clan, verb, arguments)
        elif verb == "buy":
            self.buy(clan)
        elif verb in PICKS:
            self.choose_cards(verb, arguments)
        elif verb in ("bank", "swap"):
            self.exchange(clan, verb, *arguments)
        elif verb in ("oasis", "disc") and len({move[2] for move in moves}) == 1:
            self.press(re.compile(f", {arguments[1]}$", re.I))
        elif places:
            self.pick(clan, verb, arguments, places[0], [move for move in moves if move[1] not in TOOLS])
        elif verb == "steal":
            self.press(re.compile(f"^Rob: .*({arguments[0].title()}|{self.name_of(arguments[0])}$)"))
            self.press("Rob")
        else:
            self.press(f"Keep the card ({clan.title()})")

    def name_of(self, clan):
        seats = [line for line in self.engine("show") if line.startswith("clans=")]
        seat = 1 + next(i for i, line in enumerate(seats) if clan in line)
        return re.escape(self.engine.value(f"Player {seat}", "name") or f"Player {seat}")

    def is_saved(self):
        saves = sorted(self.app.home.rglob("games/*.hexholm"), key=lambda path: path.stat().st_mtime_ns)
        try:
            self.reader(f"open {saves[-1]}")
        except (AssertionError, IndexError):
            return False
        return self.reader("show") == self.engine("show")

    def follow(self, move, coming):
        """Makes the move in the engine, with all that belongs to the same act at the table: the rest of a
        discard or a pick, or a theft from the only victim. Those are taken from `coming` if it has any."""
        clan, verb, *arguments = move.split()
        made, = self.engine(move)
        if verb not in ("roll", "steal", "buy"):
            arguments = made.split()[2:]  # with its places' usual names
        while moves := self.engine("moves"):
            is_next_card = verb in PICKS and moves[0].startswith(f"{clan} {verb} ")
            if not is_next_card and not (len(moves) == 1 and " steal " in moves[0]):
                break
            made, = self.engine(coming.pop(0) if coming else self.suggest())
            arguments += made.split()[2:] if is_next_card else []
        return clan, verb, arguments

    def play(self, move, answer=None, coming=None):
        """Makes the move, and presses `answer` to the question that the window then asks."""
        moves = [line.split() for line in self.engine("moves")]
        clan, verb, arguments = self.follow(move, coming)
        if self.last_verb in ("bank", "abandon") and verb != self.last_verb:
            self.app.press("Escape")
        self.last_verb = verb
        if verb not in ("roll", "end") and "coalitions" not in self.rules:
            self.uncover()
        self.perform(clan, verb, arguments, moves)
        if answer:
            self.press(answer)
        self.app.wait(self.is_saved, f"{move} to be made")

    def play_all(self, *moves):
        coming = list(moves)
        while coming:
            self.play(coming.pop(0), coming=coming)

    @property
    def stage(self):
        return self.engine.value("Turn", "stage")

    def suggest(self):
        return self.engine("suggest normal")[0]

    def best_roll(self):
        """The entered roll that pays the player on turn most."""
        seat = self.engine.value("Turn", "player")
        clans = re.findall(r"\w+", self.engine.value(f"Player {seat}", "clans"))

        def pay(move):
            self.engine(move)
            hands = " ".join(self.engine.value(f"Clan {clan}", "hand") for clan in clans)
            self.engine("undo")
            return sum(int(count) ** 0.5 for count in re.findall(r"\d+", hands))
        totals = [total for total in range(2, 13) if total != 7]
        return max((f"{clans[0]} roll {total // 2} {total - total // 2}" for total in totals), key=pay)

    def imagine_ending(self, dice, most_moves):
        """The computer's moves to the end of the game, without making them; None if there are too many."""
        moves = []
        while len(moves) < most_moves and self.engine("moves"):
            move = self.suggest()
            if move.endswith(" roll") and "real-dice" in self.rules:
                move += dice.choice([" 1 2", " 2 2", " 2 3", " 3 3", " 4 4", " 4 5", " 5 5", " 5 6"])
            self.engine(move)
            moves.append(move)
        ended = self.stage == "over"
        for _ in moves:
            self.engine("undo")
        return moves if ended else None

    def play_to_the_end(self):
        """Where the dice are entered, it picks the shortest of many endings, since clicks are slow."""
        dice, best = random.Random(1), None
        for _ in range(60 if "real-dice" in self.rules else 1):
            best = self.imagine_ending(dice, len(best) if best else 400) or best
        self.play_all(*best)


class KeyboardPlayer(Player):
    """Never touches the pointer."""

    KEYS = {"roll": "r", "end": "e", "pass": "p", "abandon": "d"}

    def focus(self, name):
        """Returns how many times it pressed Tab."""
        self.app.find(name, role="button", enabled=True)
        for tabs in range(80):
            focused = self.app.focused()
            if focused and focused.role == "button" and focused.matches(name):
                return tabs
            self.app.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def press(self, name):
        if self.focus(name) == 0:
            self.app.pause()
        self.app.press("Return")

    press_in_panel = press

    def confirm_purchase(self):
        self.app.press("shift+Tab", "Tab", "Return")

    def begin(self, verb, clan):
        if verb in self.KEYS:
            self.app.press(self.KEYS[verb])
        else:
            super().begin(verb, clan)

    def uncover(self):
        if self.app.has("Show Cards", role="button"):
            self.app.press("c")

    def open_trade(self):
        self.app.press("t")

    def press_place(self, node):
        """Walks there with the arrow keys, never trying the same step twice."""
        goal, tried = centre_of(node.extents), set()
        self.app.press("b")
        while (focused := self.app.focused()).path != node.path:
            x, y = centre_of(focused.extents)
            gains = {"Right": goal[0] - x, "Left": x - goal[0], "Down": goal[1] - y, "Up": y - goal[1]}
            keys = [key for key in sorted(gains, key=gains.get, reverse=True)
                    if (focused.path, key) not in tried]
            if not keys:
                raise AssertionError(f"the arrow keys never reach {node}")
            tried.add((focused.path, keys[0]))
            self.app.press(keys[0])
        self.app.press("Return")


BOARD = """
[Board]
a=-;forest 5;hills 2;pasture 6
b=fields 10;mountains 9;forest 4;hills 3
c=pasture 8;fields 11;desert;mountains 5;forest 8
d=fields 4;pasture 3;hills 6;mountains 10
e=-;forest 11;fields 12;pasture 9
ports=any a2-nw;ore c5-e;any e3-se
robber=c3
"""


class TableTest(WindowTest):
    def sit_down(self, position, rules="", target=10, board=BOARD, kind=Player, settings=None, **options):
        """Opens a hand-written position: its players, clans and turn, on the small board."""
        game = self.home / "position.hexholm"
        game.write_text(f"[Game]\nformat=1\nseed=7\nrules={rules}\ntarget={target}\n{board}\n{position}\n")
        app = self.launch(game, settings={**QUIET, **(settings or {})}, **options)
        app.find(role="list")  # The log, in any language.
        return app, kind(self, app, game)
