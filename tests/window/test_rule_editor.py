# SPDX-License-Identifier: GPL-3.0-or-later
"""House rules in the window: writing one, choosing it, sharing it and playing it."""

import re

from harness import main, wait_until
from player import QUIET, TITLE_BAR, TableTest
from wizard_case import WizardCase, click_anew

TITLE = "<b>%s&"
TOLL = "[Rule toll]\ntitle=Toll\nwhen=action\npay=1 ore\ndo=banish\n"
POSITION = f"""
[Player 1]
clans=red
[Player 2]
clans=blue
[Clan red]
settlements=b2.s
roads=b2-se
tokens=welfare 2
[Clan blue]
settlements=d3.n
[Turn]
stage=build
[Rule own]
title={TITLE}
award=buildings 2
"""


def pick(app, picker, steps, wanted):
    """Opens a list, and takes the option that many steps below its first."""
    click_anew(app, re.compile(f"^{picker}: "), role="button")
    app.press("Home", *["Down"] * steps, "Return")
    app.find(re.compile(f"^{picker}: {wanted}"), role="button")
    app.hover(TITLE_BAR)


class RuleEditorTest(WizardCase):
    def open_editor(self, **options):
        app = self.launch(settings=QUIET, **options)
        app.click("House Rules")
        click_anew(app, "New Rule…")
        app.find("Rule Editor")
        return app

    def write_wool_for_robber(self, app):
        app.fill(app.find("Pay: Amount", role="spin button"), "3")
        pick(app, "Pay: What is paid", 2, "Wool")
        pick(app, "Then: Effect", 11, "Move the robber")
        app.find(re.compile(r"Pay 3 wool\. Move the robber"))

    def test_write_a_rule_and_use_it(self):
        app = self.open_editor(size=(800, 600))
        self.write_wool_for_robber(app)
        app.fill(app.find("Title", role="entry"), TITLE)
        self.assertEqual(app.unnamed_controls(), [])
        app.click("Save and Play It Now")

        app.click(TITLE, role="button")
        app.wait(lambda: len(app.find_all(TITLE, role="button")) == 2, "the question")
        click_anew(app, app.find_all(TITLE, role="button")[1])
        app.find(re.compile("move the robber"), role="label")
        self.assertIn("pay=3 wool\ndo=robber", next(self.home.rglob("rules/*.hexrule")).read_text())
        wait_until(lambda: any(" use b-s" in save.read_text() for save in self.home.rglob("games/*.hexholm")),
                   "the move in the autosave")

    def test_the_wizard_switches_a_new_rule_on(self):
        app = self.set_up("Classic", settings=QUIET)
        app.click("Next")
        click_anew(app, "Library")
        app.fill("Search rules", "harbourm")
        app.wait_gone("Welfare")
        app.click(app.find("Harbourmaster", role="label"))
        app.find("Library (1)")
        app.click("New Rule…")
        self.write_wool_for_robber(app)
        app.press("ctrl+Return")
        app.find("Library (2)")
        app.click("Quick Start")
        self.assertRegex(self.read_game()["Game"]["rules"], "harbourmaster;move-the-robber")

    def test_a_draft_survives_a_crash(self):
        app = self.open_editor()
        app.click("Remove “Pay”")
        app.find(re.compile("^An action with nothing to pay"))
        app.press("ctrl+z")
        app.wait_gone(re.compile("^An action with nothing to pay"))
        click_anew(app, "Add a condition")
        wait_until(lambda: any("if=" in draft.read_text() for draft in self.home.rglob("drafts/*.hexrule")),
                   "the draft")
        app.kill()

        app = self.launch()
        app.click("House Rules")
        click_anew(app, "Finish Your Rule…")
        app.find("Remove “If”")

    def test_import_export_and_delete(self):
        (self.home / "toll.hexrule").write_text(TOLL)
        app = self.launch(self.home / "toll.hexrule")
        app.click("Edit “Toll”")
        click_anew(app, app.find("Main Menu"))
        app.activate("Export…")
        app.choose_file(self.home / "shared.hexrule")
        app.find("Saved “shared.hexrule”")
        self.assertEqual((self.home / "shared.hexrule").read_text(), TOLL)

        click_anew(app, app.find("Main Menu"))
        app.activate("Delete Rule")
        app.find("Deleted “Toll”")
        app.find("New Rule…")
        self.assertFalse(app.has("Edit “Toll”"))
        click_anew(app, app.find("Undo", role="label"))
        app.find("Edit “Toll”")

    def test_a_faulty_file_gets_its_cause(self):
        (self.home / "toll.hexrule").write_text(TOLL.replace("ore", "oar"))
        app = self.launch()
        app.click("House Rules")
        click_anew(app, "Import…")
        app.choose_file(self.home / "toll.hexrule")
        app.find(re.compile("Rule toll.*pay.*oar", re.S))
        self.assertEqual(list(self.home.rglob("rules/*")), [])

    def test_a_trial_can_be_stopped(self):
        app = self.open_editor()
        app.click("Let Computers Play It")
        click_anew(app, "Stop")
        app.wait_gone("Stop")
        app.find("Let Computers Play It", enabled=True, role="button")


class WrittenRulesInPlayTest(TableTest):
    def test_tokens_awards_prices_and_help(self):
        app, _ = self.sit_down(POSITION, "welfare;any-five;harbourmaster;own", size=(800, 600))
        red = app.find("Player 1", role="group")
        app.find("Alms: 2", within=red)
        app.find(f"{TITLE}: 1", within=red)
        app.find("Alms: 0", within=app.find("Player 2", role="group"))
        self.assertLessEqual(red.extents[0] + red.extents[2], app.find("Prompt").extents[0])
        app.activate("Spend Alms")
        app.wait(lambda: len(app.find_all("Spend Alms", role="button")) == 2, "the question")
        click_anew(app, app.find_all("Spend Alms", role="button")[1])
        app.find("This comes from “Spend Alms”.")
        app.find("Alms: 1", within=red)

        app.press("F1")
        app.find(TITLE)
        app.find(re.compile("Pay as many tokens as your open score"))


if __name__ == "__main__":
    main()
