# SPDX-License-Identifier: GPL-3.0-or-later
"""The game under Wayland at scale 2, in a Weston that is a window of the test's desktop."""

import re

from harness import App, WindowTest, main, wait_until
from small_game import write_game

SCALE = 2
SCREEN = (2100, 1500)


class WaylandApp(App):
    """Fills Weston's window, where each of its pixels is several."""

    def locate(self, node):
        box = node.extents
        if not box or box[2:] == (0, 0):
            return None
        _, left, top, *_ = self._main_surface()
        return left + SCALE * (box[0] + box[2] // 2), top + SCALE * (box[1] + box[3] // 2)


def count_fine_edges(image):
    """Steep steps inside a logical pixel, which no enlarged picture has."""
    pixels = image.convert("L").load()
    return sum(abs(pixels[x, y] - pixels[x + 1, y]) > 128
               for x in range(0, image.width, SCALE) for y in range(image.height))


class WaylandTest(WindowTest):
    desktop_options = {"screen": SCREEN}
    app_class = WaylandApp

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # Weston follows the pointer by steps from where it entered, and may get that place wrong if its
        # window opens under the pointer.
        cls.desktop.display.move(SCREEN[0] - 1, SCREEN[1] - 1)
        cls.desktop.spawn("weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
                          "--no-config", "--idle-time=0", "--socket=wayland", f"--scale={SCALE}",
                          "--width=1000", "--height=700")
        wait_until((cls.desktop.folder / "wayland").exists, "Weston")
        wait_until(cls.desktop.display.surfaces, "Weston's window")

    def start(self, game):
        env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "wayland", "DISPLAY": ""}
        app = self.launch(game, size=None, env=env, settings={"tips": False, "sounds": False})
        app.wait(lambda: app.root().children[0].extents[2:] == (1000, 700), "the window to fill the screen")
        return app

    def test_the_board_is_sharp_and_the_keys_work(self):
        app = self.start(write_game(self.home))
        x, y, width, height = app.find(re.compile("^a2: ")).extents

        def is_sharp():
            picture = app.screenshot(self.home / "window.png")
            return count_fine_edges(picture.crop([SCALE * n for n in (x, y, x + width, y + height)])) > 10
        app.wait(is_sharp, "the number on a2 to be drawn at full resolution")
        app.press("r")
        app.find(re.compile("Ann rolls"))
        app.press("e")
        app.find(re.compile("Ben.*, roll"))

    def test_the_pointer_hits_a_place_and_a_menu_opens(self):
        app = self.start(write_game(self.home, state=""))
        app.click(re.compile("^Build settlement: "), role="button")
        app.find(re.compile("^Build road: "), role="button")
        app.click("Main Menu")
        app.find("How to Play", role="menu item")


if __name__ == "__main__":
    main()
