# SPDX-License-Identifier: GPL-3.0-or-later
"""Rules that the page has never heard of, played on it against hexholm-cli host."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import CLI, SOURCE, main
from phone_pages import Page, needs_browser, start_browser

BOARD = """[Board]
a=-;forest 6;hills 9;pasture 3
b=pasture 4;mountains 8;fields 5;forest 10
c=hills 11;fields 2;desert;mountains 12;forest 4
robber=c3
"""
COLOURS = ["red", "blue", "orange", "white", "green"]


@needs_browser
class RulesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser(cls.addClassCleanup)

    def host(self, rules, position, n_players=2, board=BOARD):
        """Red is Ann, with a settlement and a road; `position` goes on with her clan."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game = Path(folder.name) / "game.hexholm"
        players = "".join(f"[Player {seat + 1}]\nname={name}\nclans={COLOURS[seat]}\n"
                          for seat, name in enumerate(["Ann", "Ben", "Cy", "Di", "Ed"][:n_players]))
        self.game.write_text(f"[Game]\nformat=2\nseed=7\nrules={rules}\n{board}{players}"
                             f"[Clan red]\nsettlements=a2.s\nroads=a2-se\n{position}\n")
        host = subprocess.Popen([CLI, "host", self.game], stdout=subprocess.PIPE, text=True)
        self.addCleanup(host.communicate)
        self.addCleanup(host.kill)
        return [Page(self.browser, host.stdout.readline().split("url=")[1].strip()) for _ in range(n_players)]

    def test_written_rules(self):
        names = ["welfare", "landslide", "call-a-number"]
        texts = "\n".join((SOURCE / f"data/rules/{name}.hexrule").read_text() for name in names)
        ann, ben = self.host(";".join(names), "hand=brick 2;ore 3\ntokens=welfare 3\n"
                             f"[Clan blue]\nsettlements=b4.s\n[Turn]\nstage=build\n{texts}")
        ann.sees_picture("^Alms: 3$", "#tray")
        ann.sees("^1 token$", ".costs")
        ann.tap("^Spend Alms")
        ann.tap("^Spend Alms", "#panel")
        ann.tap("Wool", "#panel")
        ann.tap("^Confirm")
        ann.sees_picture("^Alms: 2$", "#tray")
        ann.sees(r"^\+1$", ".hand")

        ann.tap("^Landslide")
        ann.tap_place("Forest 6")
        ann.tap_place("Hills 9")
        ann.tap("^Landslide", "#panel")
        ann.tap("^End turn")
        self.assertIn("a=-;forest 9;hills 6;", self.game.read_text())

        ben.tap("8$", "#panel")
        ben.sees_picture("^Called number: 8$", "#tray")
        ben.tap("Scores and Log", "#clans")
        ben.sees("^Alms$", "#more")
        ben.sees("^Rules$", "#more")
        ben.sees_picture(r"^Wool: 6\+$", "#more")

    def test_cycle_of_life(self):
        board = BOARD + "calendar=ore;wool;brick;lumber;grain\n"
        ann, ben = self.host("calendar", "[Turn]\nstage=roll", board=board)
        ben.sees_picture("^Next harvest: Ore$", "#tray")
        ann.tap("^Harvest")
        ben.sees("Ann brings in the harvest: Ore. Ann receives: 1 ore.", "#latest")
        ben.sees_picture("^Next harvest: Wool$", "#tray")

    def test_trade_first_and_paired_players(self):
        pages = self.host("paired-players;trade-first", "hand=brick 1;lumber 1;wool 4\n"
                          "[Clan white]\nsettlements=b4.s\nhand=ore 4\n[Turn]\nstage=build", n_players=5)
        ann, di = pages[0], pages[3]
        ann.tap_place("^Build road")
        ann.tap("^Build road", "#panel")
        ann.tap_refused("^Trade")
        ann.sees("Trade comes before building", "#notice")
        ann.tap("^End turn")

        ann.sees("Di plays as the paired player", "#prompt")
        di.tap("^Ore: ", ".hand")
        di.tap("4 ore for 1 wool$")
        ann.sees("Di trades with the bank: 4 ore for 1 wool", "#latest")
        di.tap("^End turn")
        ann.sees("Ben is about to roll", "#prompt")


if __name__ == "__main__":
    main()
