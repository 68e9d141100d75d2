# SPDX-License-Identifier: GPL-3.0-or-later
"""build-aux/translations.py fails on each kind of fault, shown on a small project of its own."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

SCRIPT = Path(__file__).resolve().parents[2] / "build-aux/translations.py"
FILES = {
    "src/ui/language.c": '{"ru"}',
    "src/ui/page.c": '_("{clan} wins."); NN_("{clan}: {number} card", "{clan}: {number} cards");'
                     '_("Row %d");',
    "data/scenarios/isle.hexmap": "[Scenario]\nname=Café Isle\nrules=ships\n",
    "po/LINGUAS": "ru\n",
    "po/POTFILES": "data/scenarios/isle.hexmap\nsrc/ui/page.c\n",
    "po/ru.po": r'''msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n%10 != 1);\n"

msgid "{clan} wins."
msgstr "Won: {clan}"

msgid "{clan}: {number} card"
msgid_plural "{clan}: {number} cards"
msgstr[0] "{number} A {clan}"
msgstr[1] "{number} B {clan}"

#, c-format
msgid "Row %d"
msgstr "Line %d"

msgid "Café Isle"
msgstr "Island"
''',
}


class CheckTest(unittest.TestCase):
    def check(self, name=None, *replacements, commands=("release",)):
        with tempfile.TemporaryDirectory() as folder:
            for path, text in FILES.items():
                for old, new in replacements if path == name else ():
                    self.assertIn(old, text)
                    text = text.replace(old, new)
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_text(text, encoding="utf-8")
            Path(folder, "build-aux").mkdir()
            script = shutil.copy(SCRIPT, Path(folder, "build-aux"))
            for command in commands:
                result = subprocess.run([sys.executable, script, command], capture_output=True, text=True)
        self.assertEqual(result.returncode, 1 if result.stdout else 0, result.stderr)
        return result.stdout

    def test_a_complete_catalogue_passes(self):
        self.assertEqual(self.check(), "")

    def test_each_fault_is_named(self):
        for name, old, new, complaint in [
            ("po/POTFILES", "src/ui/page.c\n", "", "lacks src/ui/page.c"),
            ("po/LINGUAS", "ru", "", "needs both"),
            ("src/ui/language.c", "ru", "de", "no line in"),
            ("src/ui/page.c", "wins", "loses", "missing"),
            ("data/scenarios/isle.hexmap", "rules", "description", "'ships': missing"),
            ("po/ru.po", '"Island"', '""', "not translated"),
            ("po/ru.po", 'msgid "Café', '#, fuzzy\nmsgid "Café', "fuzzy"),
            ("po/ru.po", "Won: {clan}", "Won: {klan}", "placeholders"),
            ("po/ru.po", "Won: {clan}", "Won", "placeholders"),
            ("po/ru.po", "{number} A", "One A", "placeholders"),
            ("po/ru.po", "Island", "<b>Island", "markup"),
            ("po/ru.po", "Line %d", "Line %s", "format"),
            ("po/ru.po", "#, c-format\n", "", "format"),
        ]:
            with self.subTest(new=new):
                self.assertIn(complaint, self.check(name, (old, new)))

    def test_between_releases_only_english_is_let_through(self):
        self.assertEqual(self.check("po/ru.po", ('"Island"', '""'), commands=("check",)), "")
        self.assertEqual(self.check("src/ui/page.c", ("wins", "loses"), commands=("check",)), "")
        self.assertIn("placeholders", self.check("po/ru.po", ("Won: {clan}", "Won"), commands=("check",)))

    def test_a_form_for_one_number_may_spell_it_out(self):
        singular = ("n%10 != 1", "n != 1")
        self.assertEqual(self.check("po/ru.po", singular, ("{number} A", "One A")), "")
        self.assertIn("placeholders", self.check("po/ru.po", singular, ("A {clan}", "A")))

    def test_the_glossary_is_held_to(self):
        for word, text, is_good in [("Town", "Old town", True), ("Burg, Tow|n", "Towered", True),
                                    ("Town", "Village", False), ("|Town", "Village", False)]:
            files = {**FILES, "src/ui/page.c": FILES["src/ui/page.c"] + '_("Two _Cities");',
                     "po/ru.po": f'#   city = {word}\n{FILES["po/ru.po"]}\n'
                                 f'msgid "Two _Cities"\nmsgstr "{text}"\n'}
            with self.subTest(word=word, text=text), mock.patch.dict(FILES, files):
                self.assertEqual("word for 'city'" in self.check(), not is_good)
                excused = ('msgid "Two', '# Free of the glossary: a title\nmsgid "Two')
                self.assertEqual(self.check("po/ru.po", excused), "")

    def test_update_mends_the_list_and_keeps_the_translations(self):
        self.assertEqual(self.check("po/POTFILES", ("src/ui/page.c\n", ""), commands=("update", "release")),
                         "")


if __name__ == "__main__":
    unittest.main()
