# SPDX-License-Identifier: GPL-3.0-or-later
"""An installed Hexholm needs nothing from the folders that it was built in."""

import os
import shutil
import subprocess
import unittest

from PIL import Image

from harness import APP_ID, SOURCE, WindowTest, main
from journey import play_quit_and_resume

INSTALLED = [
    f"applications/{APP_ID}.desktop",
    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    "man/man6/hexholm.6",
    "man/man6/hexholm-cli.6",
    f"metainfo/{APP_ID}.metainfo.xml",
    f"mime/packages/{APP_ID}.xml",
]


@unittest.skipUnless((SOURCE / ".git").exists(), "needs a git checkout")
class InstallTest(WindowTest):
    def run_in(self, folder, *command):
        env = {"PATH": os.environ["PATH"], "HOME": os.path.expanduser("~"), "LC_ALL": "C.UTF-8",
               "CCACHE_BASEDIR": str(self.home), "CCACHE_NOHASHDIR": "1"}
        result = subprocess.run(command, cwd=folder, env=env, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, 0, result.stdout[-4000:])

    def clone(self):
        source = self.home / "work/clone"
        self.run_in(self.home, "git", "clone", "--quiet", SOURCE.as_uri(), source)
        return source

    def install_and_play(self, source, prefix, *options):
        self.run_in(source, "meson", "setup", "_build", f"--prefix={prefix}", "-Dtests=false", *options)
        self.run_in(source, "meson", "install", "-C", "_build")
        shutil.rmtree(self.home / "work")

        languages = [path.stem for path in SOURCE.glob("po/*.po")]
        for name in INSTALLED + [f"locale/{code}/LC_MESSAGES/hexholm.mo" for code in languages]:
            self.assertTrue((prefix / "share" / name).is_file(), name)

        app = play_quit_and_resume(lambda: self.launch(command=[prefix / "bin/hexholm"], language="de"))
        app.quit()
        save, = self.home.glob(".local/share/hexholm/games/*.hexholm")
        self.run_in(self.home, prefix / "bin/hexholm-cli", "render", save, "board.png")
        with Image.open(self.home / "board.png") as picture:
            self.assertIsNone(picture.convert("RGB").getcolors(1000), "the board has no art")

    def test_from_a_clone(self):
        self.install_and_play(self.clone(), self.home / "opt", "--buildtype=release", "--werror")

    def test_from_a_tarball(self):
        clone = self.clone()
        self.run_in(clone, "meson", "setup", "_build")
        self.run_in(clone, "meson", "dist", "-C", "_build", "--no-tests")
        tarball, = clone.glob("_build/meson-dist/*.tar.xz")
        self.run_in(clone.parent, "tar", "xf", tarball)
        source, = clone.parent.glob("hexholm-*")
        self.install_and_play(source, self.home / "my games", "--buildtype=plain")


if __name__ == "__main__":
    main()
