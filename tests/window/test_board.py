# SPDX-License-Identifier: GPL-3.0-or-later
"""The board widget by itself: pointer, keyboard, zoom and drags."""

import re

from harness import PROGRAM, WindowTest, cli, main

PROBE = PROGRAM.parents[2] / "tests/window/board-probe"
BLUE, GOLD = (0x2c, 0x66, 0xd6), (0xff, 0xd8, 0x4d)
KNIGHT = """[Game]
format=1
target=3
[Board]
a=forest 9;hills 4;desert
robber=a3
[Player 1]
clans=red
[Player 2]
clans=blue
[Clan red]
settlements=a1.n
cards=knight 1
[Turn]
player=1
stage=roll
"""


class BoardTest(WindowTest):
    def start(self, *moves, **options):
        cli("new classic 3 7", *moves, f"save {self.home}/game.hexholm")
        return self.launch(self.home / "game.hexholm", command=(PROBE,), size=(800, 600), **options)

    def expect(self, app, signals):
        app.find(f"signals: {signals}")

    def expect_focus(self, app, pattern):
        app.wait(lambda: re.match(pattern, getattr(app.focused(), "name", "")), f"the focus on {pattern}")

    def count_pixels(self, app, target, colour):
        """How many around a target have about that colour."""
        x, y = app.position(target)
        _, left, top, *_ = app._main_surface()
        reach = app.find(target).extents[2] // 2
        shot = app.screenshot(self.home / "shot.png").convert("RGB")
        area = shot.crop((x - left - reach, y - top - reach, x - left + reach, y - top + reach))
        return sum(all(abs(a - b) < 20 for a, b in zip(pixel, colour)) for pixel in area.getdata())

    def test_clicks(self):
        app = self.start()
        app.click("settlement b2.se")
        app.click("road b2-e")
        app.find(re.compile(r"^c3: .*Settlement \(Red\)"))
        app.click(re.compile("^e3: "), enabled=None)
        self.expect(app, "activated b2.se; activated b2-e; missed e3;")

    def test_keyboard(self):
        app = self.start()
        self.expect_focus(app, "Tray")
        app.press("Tab")
        self.expect_focus(app, "settlement")
        app.press("Tab")
        self.expect_focus(app, "Paint")
        app.press("shift+Tab", "h", *["Left"] * 6, "Up", "Up")
        self.expect_focus(app, "a2: ")
        app.press("Right", "Down", "Down", "Right", "Left")
        self.expect_focus(app, "c4: ")
        app.press("h", *["Up"] * 8, *["Left"] * 10)
        self.expect_focus(app, "settlement")
        first = app.focused().name
        app.press("Page_Down", "Page_Up", "Return")
        self.expect(app, f"activated {first.split()[1]};")
        self.expect_focus(app, "road")
        roads = {node.name for node in app.find_all(re.compile("^road"))}
        seen = set()
        for _ in roads:
            app.press("Page_Down")
            seen.add(app.focused().name)
        self.assertEqual(seen, roads)

    def test_zoom_keeps_the_place_under_the_pointer(self):
        app = self.start()
        fitted = app.find("settlement b2.se").extents
        where = app.position("settlement b2.se")
        app.click("settlement b2.se", button=4, repeat=3)
        app.wait(lambda: app.find("settlement b2.se").extents[2] > 1.8 * fitted[2], "the zoom")
        for before, after in zip(where, app.position("settlement b2.se")):
            self.assertAlmostEqual(before, after, delta=4)
        app.drag("settlement b2.se", (300, 200))
        self.assertLess(app.position("settlement b2.se")[0], where[0] - 50)
        app.press("0")
        app.wait(lambda: app.find("settlement b2.se").extents == fitted, "the fitted board")
        self.assertTrue(app.has("signals:"))

    def test_drags(self):
        app = self.start("red settlement c3.n")
        app.drag("Tray", "road b2-e")
        self.expect(app, "took frame; dropped b2-e;")
        app.drag("road b2-e", "road b2-se")
        self.expect(app, "took frame; dropped b2-e; took b2-e; dropped b2-se;")

    def test_strokes(self):
        app = self.start()
        app.click("Paint")
        app.drag("settlement b2.se", "settlement a3.s")
        self.expect(app, "stroked b2.se; stroked a3.s;")

    def test_a_double_click_counts_once(self):
        app = self.start()
        app.double_click("settlement b2.se")
        app.click("road b2-e")
        self.expect(app, "activated b2.se; activated b2-e;")

    def test_a_double_click_does_not_reach_the_next_target(self):
        app = self.start()
        corner, other = app.position("settlement b2.se"), app.position("settlement a3.s")
        # Within reach of the corner now, and of the road up from it afterwards.
        app.double_click((corner[0], corner[1] + (other[1] - corner[1]) // 4))
        app.click("road b2-se")
        self.expect(app, "activated b2.se; activated b2-se;")

    def test_quick_clicks_on_two_places_both_count(self):
        app = self.start()
        corner, other = app.position("settlement b2.se"), app.position("settlement a3.s")
        app.click(corner)
        app.click((corner[0], (corner[1] + other[1]) // 2))
        self.expect(app, "activated b2.se; activated b2-e;")

    def test_a_click_counts_after_moving_away_and_back(self):
        app = self.start()
        corner = app.position("settlement b2.se")
        app.click(corner)
        app.hover((corner[0] + 100, corner[1]))
        # GTK merges motions that follow each other within a frame; a key keeps them apart.
        app.press("Shift_L")
        app.click(corner)
        self.expect(app, "activated b2.se; missed b2.se;")

    def test_every_click_counts_while_painting(self):
        app = self.start()
        app.click("Paint")
        app.double_click("settlement b2.se")
        self.expect(app, "activated b2.se; missed b2.se;")

    def test_a_held_key_counts_once(self):
        app = self.start()
        app.press("Tab")
        steps = [("Return", "road"), ("space", "settlement"), ("Return", "road")]
        for count, (key, then) in enumerate(steps, 1):
            app.hold(key)
            self.expect_focus(app, then)
            self.assertEqual(app.find(re.compile("^signals:")).name.count("activated"), count)

    def test_equal_names_are_told_apart(self):
        app = self.start(env={"PROBE_ALIKE": "1"})
        app.find("settlement, south-east corner of b2")
        names = [node.name for node in app.find_all(re.compile("^settlement, "))]
        self.assertEqual((len(names), len(set(names))), (54, 54))
        app.click("settlement, south-east corner of b2")
        app.click("road, east side of b2")
        self.expect(app, "activated b2.se; activated b2-e;")

    def test_another_language_keeps_the_zoom(self):
        app = self.start("red settlement b2.se")
        fitted = app.find("road b2-e").extents
        app.click("road b2-e", button=4, repeat=2)
        app.wait(lambda: app.find("road b2-e").extents[2] > 1.5 * fitted[2], "the zoom")
        zoomed = app.find("road b2-e").extents
        app.click("German")
        app.find(re.compile(r"^b2: .*Siedlung \(Rot\)"))
        self.assertFalse(app.has("Board"))
        self.assertEqual(app.find("road b2-e").extents, zoomed)

    def test_places_glow_in_the_clans_colour_and_a_chosen_one_has_its_ghost(self):
        app = self.start("red settlement b2.se", "red road b2-e", env={"PROBE_CHOSEN": "settlement d3.se"})
        glow = self.count_pixels(app, "settlement d2.se", BLUE)
        self.assertGreater(glow, 30)
        self.assertGreater(self.count_pixels(app, "settlement d3.se", BLUE), 1.3 * glow)

    def test_a_knight_does_not_change_what_the_roll_paid(self):
        (self.home / "game.hexholm").write_text(KNIGHT)
        moves = "red roll 4 5;red knight;red robber a1;"
        app = self.launch(self.home / "game.hexholm", command=(PROBE,), env={"PROBE_MOVES": moves})
        for _ in range(3):
            app.click("Next")
        app.find(re.compile("^a1: .*Robber"))
        self.assertGreater(self.count_pixels(app, re.compile("^a1: "), GOLD), 500)

    def test_is_never_mirrored(self):
        app = self.start(env={"PROBE_RTL": "1"})
        self.assertLess(app.find(re.compile("^c1: ")).extents[0], app.find(re.compile("^c5: ")).extents[0])
        app.press("Tab", "h", *["Right"] * 4)
        self.expect_focus(app, "c5: ")


if __name__ == "__main__":
    main()
