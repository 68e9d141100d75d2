#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Fail on an include of a folder that the including folder does not depend on.

Includes are written from src, so the compiler alone would find any of them.
"""

import re
import sys
from pathlib import Path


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


def main(src: Path) -> int:
    layers = read_layers(src)
    faults = 0
    for path in sorted(src.glob("*/**/*.[ch]")):
        layer = path.relative_to(src).parts[0]
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            match = re.match(r'#\s*include\s*["<]([\w.]+)/', line)
            if match and match[1] in {"..", *layers} - layers[layer]:
                print(f"{path}:{number}: {layer}/ may not include {match[1]}/")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
