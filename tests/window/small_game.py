# SPDX-License-Identifier: GPL-3.0-or-later
"""A position for the tests of the desktop, which need no more of the table than its keys and names."""

from harness import cli

POSITION = """[Game]
format=1
seed=7
rules=open-hands
target=10
[Board]
a=-;forest 5;hills 2;pasture 6
b=fields 10;mountains 9;forest 4;hills 3
c=pasture 8;fields 11;desert;mountains 5;forest 8
robber=c3
[Player 1]
name=Ann
clans=red
[Player 2]
name=Ben
clans=blue
"""
TO_ROLL = """[Clan red]
settlements=b2.s
[Clan blue]
settlements=a3.n
[Turn]
stage=roll
"""


def write_game(home, state=TO_ROLL):
    """By default Ann is to roll, and will not roll a seven. With no `state`, she is to settle."""
    game = home / "game.hexholm"
    game.write_text(POSITION + state)
    return game


def next_roll(game):
    dice = cli(f"open {game}", "red roll")[-1].split()[2:]
    return sum(map(int, dice))
