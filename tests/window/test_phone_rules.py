# SPDX-License-Identifier: GPL-3.0-or-later
"""Rules that the page has never heard of, played on it against hexholm-cli host."""

from harness import SOURCE, main
from phone_pages import BOARD, HostedTest


class RulesTest(HostedTest):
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
