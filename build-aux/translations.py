#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Keep po/ in step with the source.

  update   rewrite po/POTFILES and po/hexholm.pot, and merge new messages into every catalogue
  check    fail on a stale POTFILES and on a malformed translation, and count what is still shown in English
  release  the same, but fail on every missing, empty or fuzzy translation too
"""

import argparse
import ast
import gettext
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "NN_:1,2", "T_:2", "TC_:2c,3", "TN_:2,3",
            "g_dngettext:2,3", "g_dpgettext2:2c,3"]
# What people read in scenarios and rule files.
TEXT_KEYS = ["name", "description", "title", "summary", "tokens"]
MARKED = re.compile(r'\b((N|C|N[CN]|T[CN]?)?_|n?gettext|g_dngettext|g_dpgettext2)\s*\([^;]*?"|translatable=')
PLACEHOLDER = re.compile(r"\{[\w-]+\}")
UNTRANSLATED = (": missing", ": not translated", ": fuzzy")
TAG = re.compile(r"</?(?:a|b|i|big|small|span|tt|em)\b")
# Wherever the English has one of these, a translation has the word of its catalogue's glossary.
HELD_TERMS = ["brick", "lumber", "wool", "grain", "ore", "road", "ship", "settlement", "city", "port",
              "robber", "pirate", "knight", "clan", "development card", "disc", "bank", "desert",
              "scenario", "house rule", "token"]
EXEMPTION = "# Free of the glossary: "


@dataclass
class Message:
    context: str | None = None
    source: str = ""
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    @property
    def key(self) -> tuple[str | None, str, str | None]:
        return self.context, self.source, self.plural

    def has_flag(self, flag: str) -> bool:
        return any(line.startswith("#,") and flag in re.split(r"[, ]+", line) for line in self.comments)


def parse(text: str) -> list[Message]:
    """The messages of a catalogue as the gettext tools write it; the first is its header."""
    messages = []
    for block in text.split("\n\n"):
        lines = block.split("\n")
        values: dict[str, str] = {}
        name = ""
        for line in lines:
            if match := re.fullmatch(r'(\S+ )?(".*")', line):
                name = (match[1] or name).strip()
                values[name] = values.get(name, "") + ast.literal_eval(match[2])
        if "msgid" in values:
            messages.append(Message(values.get("msgctxt"), values["msgid"], values.get("msgid_plural"),
                                    [value for name, value in values.items() if name.startswith("msgstr")],
                                    [line for line in lines if line.startswith("#")]))
    return messages


def run(*command: str | Path, text: str = "") -> str:
    return subprocess.run(command, cwd=TOP, input=text, stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


def find_sources() -> list[str]:
    code = [path for pattern in ("*.[ch]", "*.ui") for path in (TOP / "src").rglob(pattern)
            if MARKED.search(path.read_text(encoding="utf-8"))]
    data = [*TOP.glob("data/*.desktop.in"), *TOP.glob("data/*.xml.in"), *TOP.glob("data/scenarios/*.hexmap"),
            *TOP.glob("data/rules/*.hexrule"), *TOP.glob("data/rules/*.ini")]
    return sorted(str(path.relative_to(TOP)) for path in code + data)


def make_template() -> str:
    sources = find_sources()
    key_files = [name for name in sources if name.endswith((".hexmap", ".hexrule", ".ini"))]
    common = ["xgettext", "--output=-", "--from-code=UTF-8", "--add-comments=Translators",
              "--add-location=file", "--package-name=hexholm", "--force-po"]
    template = run(*common, *(f"--keyword={word}" for word in KEYWORDS),
                   *(name for name in sources if name not in key_files))
    if key_files:
        names = run(*common, "--language=Desktop", "--keyword", *(f"--keyword={key}" for key in TEXT_KEYS),
                    *key_files)
        template += "\n" + names.partition("\n\n")[2]
    # xgettext takes the "% o" of "{number}% of games" for a printf conversion.
    blocks = [block.replace("#, c-format\n", "") if PLACEHOLDER.search(block) or re.search(r"\d% ", block)
              else block for block in template.replace("charset=CHARSET", "charset=UTF-8").split("\n\n")]
    return run("msguniq", "--force-po", text="\n\n".join(blocks))


def read_list(name: str) -> list[str]:
    return re.sub(r"#.*", "", (TOP / "po" / name).read_text()).split()


def count_numbers_by_form(header: str) -> Counter[int]:
    """How many of the numbers up to 200 take each plural form."""
    rule = re.search(r"Plural-Forms:.*plural=([^;\n]*)", header)
    choose_form = gettext.c2py(rule[1] if rule else "0")  # type: ignore[attr-defined]
    return Counter(map(choose_form, range(201)))


def find_fault(message: Message, numbers_by_form: Counter[int]) -> str | None:
    source = message.plural or message.source
    wanted = set(PLACEHOLDER.findall(source))
    for index, form in enumerate(message.forms):
        found = set(PLACEHOLDER.findall(form))
        # A form that stands for one number (or for 0 and 1) may spell it out.
        spare = 1 if message.plural and numbers_by_form[index] <= 2 else 0
        may_lack = wanted & {"{number}"} or wanted
        if found - wanted or len(wanted - found) > spare or wanted - found - may_lack:
            return f"has placeholders {sorted(found)} instead of {sorted(wanted)}"
        if sorted(TAG.findall(form)) != sorted(TAG.findall(source)):
            return "has other markup"
    return None


def read_glossary(header: Message) -> dict[str, list[str]]:
    """The stems for each term. A line such as `#   city = Stadt, Städt|e` has them before any bar."""
    entries = (re.fullmatch(r"#   (.+?) = (.+)", line) for line in header.comments)
    return {entry[1]: [word.partition("|")[0].strip().casefold() for word in entry[2].split(",")]
            for entry in entries if entry}


def find_stray_word(message: Message, glossary: dict[str, list[str]]) -> str | None:
    if any(line.startswith(EXEMPTION) for line in message.comments):
        return None
    source = PLACEHOLDER.sub("", message.plural or message.source).replace("_", "")
    translation = PLACEHOLDER.sub("", message.forms[-1]).replace("_", "").casefold()
    for term in HELD_TERMS:
        if re.search(rf"(?<![\w-])({term}s?|{term.removesuffix('y')}ies)\b", source, re.IGNORECASE):
            if not any(stem and stem in translation for stem in glossary.get(term, [])):
                return f"lacks the glossary's word for {term!r}"
    return None


def check_catalogue(path: Path, template: list[Message]) -> Iterator[str]:
    compiled = subprocess.run(["msgfmt", "--check", "--output-file=/dev/null", path], capture_output=True,
                              encoding="utf-8")
    if compiled.returncode != 0:
        yield compiled.stderr
        return
    header, *messages = parse(run("msgcat", "--force-po", path))
    numbers_by_form = count_numbers_by_form(header.forms[0])
    glossary = read_glossary(header)
    by_key = {message.key: message for message in messages}
    for wanted in template:
        message = by_key.get(wanted.key)
        if message is None:
            fault: str | None = "missing"
        elif not all(message.forms) or message.has_flag("fuzzy"):
            fault = "fuzzy" if all(message.forms) else "not translated"
        elif message.has_flag("c-format") != wanted.has_flag("c-format"):
            fault = "has a stale format flag"
        else:
            fault = find_fault(message, numbers_by_form) or find_stray_word(message, glossary)
        if fault:
            yield f"{wanted.source!r}: {fault}"


def check() -> Iterator[str]:
    listed, sources = set(read_list("POTFILES")), set(find_sources())
    yield from (f"po/POTFILES lacks {name}" for name in sorted(sources - listed))
    yield from (f"po/POTFILES lists {name}, which has no messages" for name in sorted(listed - sources))

    languages = read_list("LINGUAS")
    for code in sorted({path.stem for path in TOP.glob("po/*.po")} ^ set(languages)):
        yield f"{code} needs both a line in po/LINGUAS and po/{code}.po"
    template = parse(make_template())[1:]
    for code in languages:
        if f'"{code}"' not in (TOP / "src/ui/language.c").read_text(encoding="utf-8"):
            yield f"{code} has no line in src/ui/language.c"
        yield from (f"po/{code}.po: {fault}" for fault in check_catalogue(TOP / f"po/{code}.po", template))


def update() -> None:
    (TOP / "po/POTFILES").write_text("# Written by build-aux/translations.py update.\n"
                                     + "".join(f"{name}\n" for name in find_sources()))
    (TOP / "po/hexholm.pot").write_text(make_template(), encoding="utf-8")
    for code in read_list("LINGUAS"):
        merged = run("msgmerge", "--quiet", "--previous", f"po/{code}.po", "po/hexholm.pot")
        merged = re.sub(r'"POT-Creation-Date: .*\n', "", merged)
        run("msgattrib", "--no-obsolete", "--no-location", "--no-wrap", f"--output=po/{code}.po", text=merged)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["update", "check", "release"])
    command = parser.parse_args().command
    if command == "update":
        update()
        return 0
    faults = list(check())
    if command == "check":
        n_untranslated = sum(fault.endswith(UNTRANSLATED) for fault in faults)
        print(f"Messages that are still in English, over all languages: {n_untranslated}", file=sys.stderr)
        faults = [fault for fault in faults if not fault.endswith(UNTRANSLATED)]
    if faults:
        print(*faults, "Run build-aux/translations.py update, then translate what it adds.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
