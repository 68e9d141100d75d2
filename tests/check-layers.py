#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Fail on an include that goes the wrong way, on a circle of includes, and on GTK outside ui/.

Includes are written from src, so the compiler alone would find any of them.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# What the pages share, each knowing only those before it. Any other folder of ui/ but app/ is a page.
SHARED_UI = ["ui", "ui/board", "ui/widgets"]
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita\.h")


def read_layers(src: Path) -> dict[str, set[str]]:
    """Map each folder to those it may include, as its meson.build declares them."""
    layers: dict[str, set[str]] = {}
    for name in re.findall(r"^subdir\('(\w+)'\)", (src / "meson.build").read_text(), re.M):
        build = (src / name / "meson.build").read_text()
        declared = "".join(re.findall(rf"^{name}_deps = \[(.*?)\]", build, re.M | re.S))
        layers[name] = {name}
        for dependency in re.findall(r"(\w+)_dep\b", declared):
            layers[name] |= layers.get(dependency, set())
    return layers


def may_include(layers: dict[str, set[str]], folder: str, other: str) -> bool:
    layer, other_layer = folder.split("/")[0], other.split("/")[0]
    if other_layer not in layers[layer]:
        return False
    if other_layer != "ui" or folder in (other, "ui/app"):
        return True
    return other in (SHARED_UI[:SHARED_UI.index(folder)] if folder in SHARED_UI else SHARED_UI)


def find_faults(src: Path) -> Iterator[str]:
    layers = read_layers(src)
    includes: dict[str, set[str]] = {}
    for path in sorted(src.glob("*/**/*.[ch]")):
        name = path.relative_to(src)
        folder = str(name.parent)
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            match = re.match(r'#\s*include\s*["<](.*)[">]', line)
            if not match:
                continue
            other = str(Path(match[1]).parent)
            if TOOLKIT.match(match[1]) and name.parts[0] != "ui":
                yield f"{name}:{number}: only ui/ may use GTK"
            elif other.split("/")[0] in {"..", *layers}:
                includes.setdefault(str(name), set()).add(match[1])
                if not may_include(layers, folder, other):
                    yield f"{name}:{number}: {folder}/ may not include {other}/"
    try:
        TopologicalSorter(includes).prepare()
    except CycleError as error:
        yield "A circle of includes: " + ", ".join(error.args[1])


if __name__ == "__main__":
    faults = list(find_faults(Path(sys.argv[1])))
    print(*faults, sep="\n")
    sys.exit(1 if faults else 0)
