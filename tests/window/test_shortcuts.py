# SPDX-License-Identifier: GPL-3.0-or-later
"""The board reads its keys itself, so each one that the list of shortcuts gives for it is pressed here."""

import re

from harness import WindowTest, main
from small_game import write_game

HEX = re.compile("^a2: ")
SETTLEMENT = re.compile("^Build settlement: ")


def key_name(label):
    """xdotool's name for a key as the list words it."""
    arrows = str.maketrans({"←": "Left", "↑": "Up", "→": "Right", "↓": "Down", " ": "_"})
    plain = (label.lower() if len(label) == 1 else label).translate(arrows)
    return {"+": "plus", "-": "minus", "Enter": "Return"}.get(label, plain)


class ShortcutsTest(WindowTest):
    def read_list(self, app):
        app.press("ctrl+question")
        group = app.find("On the Board", role="list")
        listed = {row.name: [key_name(label) for label in row.description.split(", ")]
                  for row in app.find_all(role="list item", within=group)}
        app.press("alt+Left")
        app.wait_gone("On the Board")
        return listed

    def press_to_change(self, app, key, look):
        before = look()
        app.press(key)
        app.wait(lambda: look() != before, f"{key} to do something")

    def test_the_keys_listed_for_the_board_work(self):
        app = self.launch(write_game(self.home, state=""), size=(1000, 700),
                          settings={"tips": False, "sounds": False})
        app.find(SETTLEMENT)
        listed = self.read_list(app)

        def focus():
            return app.wait(app.focused, "the focus").path

        def expect_focus(pattern):
            app.wait(lambda: re.search(pattern, getattr(app.focused(), "name", "")), f"focus on {pattern}")

        def box():
            app.position(HEX)
            return app.find(HEX).extents

        app.press("b")
        expect_focus(SETTLEMENT)
        left, up, down, right = listed.pop("Move among the marked places")
        app.press(*[down, right] * 3)
        for key in (left, up, down, right, *listed.pop("Previous or next place")):
            self.press_to_change(app, key, focus)

        explore, = listed.pop("Explore the hexes")
        app.press(explore)
        expect_focus(r"^[a-z]\d: ")
        app.press(explore)
        expect_focus(SETTLEMENT)

        fitted = box()
        zoom_in, zoom_out, fit = listed.pop("Zoom in, out or to fit")
        app.press(*[zoom_in] * 3)
        app.wait(lambda: box()[2] > fitted[2], "the board to grow")
        zoomed = box()
        app.press(zoom_out)
        app.wait(lambda: box()[2] < zoomed[2], "the board to shrink")
        for key in listed.pop("Pan"):
            self.press_to_change(app, key, box)
        app.press(fit)
        app.wait(lambda: box() == fitted, "the board to fit")

        app.press(*listed.pop("Choose the place"))
        app.find(re.compile("^Build road: "))
        self.assertEqual(listed, {}, "listed, but not pressed by this test")


if __name__ == "__main__":
    main()
