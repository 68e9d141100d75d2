# SPDX-License-Identifier: GPL-3.0-or-later
"""Each kind of panel works by real clicks. That every verb has one is a unit test of play/."""

from harness import SOURCE, main
from player import QUIET, Player, TableTest

FIXTURES = SOURCE / "tests/record/format-1"
BAY = """
[Board]
a=-;forest 5;hills 2
b=fields 10;mountains 9;sea;hills 3
c=pasture 8;fields 11;sea;sea;forest 8
d=fields 4;pasture 3;hills 6;mountains 10
pirate=c4
"""
CARDS = """
[Player 1]
clans=red
[Player 2]
clans=blue
[Clan red]
settlements=b2.s
roads=b2-se
cards={card} 1
[Clan blue]
settlements=d3.n
hand=wool 2
[Turn]
stage=build
"""


class PanelsTest(TableTest):
    def open(self, game):
        app = self.launch(game, settings=QUIET)
        app.find("Board")
        if app.has("Play On"):
            app.click("Play On")
        return Player(self, app, game)

    def test_twelve_sided_real_die(self):
        position = CARDS.format(card="knight").replace("=build", "=roll")
        _, player = self.sit_down(position, "d12;real-dice")
        player.play("red roll 11")

    def test_development_cards(self):
        for card, moves in [("knight", ["knight", "robber d3", "steal blue"]),
                            ("monopoly", ["monopoly wool"]),
                            ("year-of-plenty", ["year-of-plenty", "take ore", "take grain"]),
                            ("road-building", ["road-building", "road b2-e", "road b2-sw"])]:
            app, player = self.sit_down(CARDS.format(card=card))
            player.play_all(*(f"red {move}" for move in moves))
            app.quit()

    def test_decisions_of_the_variants(self):
        for name, verb in [("five-islands-port", "port"), ("five-islands-port", "pass"),
                           ("five-islands-oasis", "oasis"), ("five-islands-numberless", "disc"),
                           ("coalitions-keep", "keep"), ("outer-isles-gold", "take")]:
            player = self.open(FIXTURES / f"{name}.hexholm")
            player.play([move for move in player.engine("moves") if move.split()[1] == verb][-1])
            self.assertEqual(player.app.unnamed_controls(), [])
            player.app.quit()

    def test_ships_and_the_pirate(self):
        position = CARDS.format(card="knight").replace("roads=", "hand=lumber 1;wool 1;brick 1\nships=")
        _, player = self.sit_down(position, "ships", board=BAY)
        for verb in ["move-ship", "ship"]:
            player.play(next(move for move in player.engine("moves") if move.split()[1] == verb))
        player.play_all("red knight", "red pirate frame")


if __name__ == "__main__":
    main()
