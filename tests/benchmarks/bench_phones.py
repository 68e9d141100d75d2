# SPDX-License-Identifier: GPL-3.0-or-later
"""The phones' speed and traffic, and their cost to the window: bench_phones.py [pages] [frames]"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench_window import BUILT, run
from harness import CLI, Desktop, cli


def measure_pages():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "game.hexholm"
        cli("new classic 6 7", f"save {game}")
        with subprocess.Popen([CLI, "host", game], stdout=subprocess.PIPE, text=True) as host:
            try:
                urls = [host.stdout.readline().split("url=")[1].strip() for _ in range(6)]
                subprocess.run(["node", Path(__file__).with_name("bench-pages.js"), *urls], check=True)
            finally:
                host.terminate()


def measure_frames():
    desktop = Desktop(screen=(1920, 1080))
    try:
        print(run(desktop, BUILT / "phones-probe"), end="")
    finally:
        desktop.close()


if __name__ == "__main__":
    for part in sys.argv[1:] or ["pages", "frames"]:
        {"pages": measure_pages, "frames": measure_frames}[part]()
    print(f"load average: {os.getloadavg()[0]:.1f}")
