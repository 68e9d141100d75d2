# SPDX-License-Identifier: GPL-3.0-or-later
"""The window's speed and memory: bench_window.py [launch] [frames] [log] [memory]"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from harness import PROGRAM, Desktop  # noqa: E402
from harness.app import write_settings  # noqa: E402

BUILT = PROGRAM.parents[2] / "tests/benchmarks"
N_LAUNCHES = 21


def run(desktop, program, **env):
    home = tempfile.mkdtemp(dir=desktop.folder)
    write_settings(Path(home), None, animations=True)
    env = {**desktop.env, "HOME": home, "GSETTINGS_BACKEND": "memory", "GTK_USE_PORTAL": "0", **env}
    env.pop("G_SLICE", None)
    return subprocess.run([program], env=env, check=True, text=True, stdout=subprocess.PIPE).stdout


def time_launch(desktop, program):
    start = time.monotonic()
    shown, processor = run(desktop, program, LD_PRELOAD=str(BUILT / "libfirst-frame.so")).split()[-2:]
    return int(shown) / 1000 - start * 1000, int(processor) / 1000


def measure_launch(desktop):
    chess = shutil.which("gnome-chess") or shutil.which("gnome-chess", path="/usr/games")
    programs = {"hexholm": PROGRAM, **({"gnome-chess": chess} if chess else {})}
    # In turns, so that both meet the same load; the first round only warms the caches.
    rounds = [[time_launch(desktop, path) for path in programs.values()] for _ in range(N_LAUNCHES + 1)][1:]
    medians = [[statistics.median(times) for times in zip(*runs)] for runs in zip(*rounds)]
    for name, (wall, processor) in zip(programs, medians):
        print(f"launch of {name}: {wall:.0f} ms, {processor:.0f} ms of processor time")
    if chess:
        wall, processor = (ours / theirs for ours, theirs in zip(*medians))
        print(f"launch ratio: {wall:.2f}, {processor:.2f} in processor time")
    else:
        print("launch ratio: not measured, because gnome-chess is not installed")


def main():
    desktop = Desktop(screen=(1920, 1080))
    try:
        for part in sys.argv[1:] or ["launch", "frames", "log", "memory"]:
            if part == "launch":
                measure_launch(desktop)
            else:
                print(run(desktop, BUILT / "window-probe", HEXHOLM_MEASURE=part), end="")
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
