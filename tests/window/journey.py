# SPDX-License-Identifier: GPL-3.0-or-later
"""The short game in German that every way of installing Hexholm has to get through."""

import gettext
import re
import subprocess
from io import BytesIO

from harness import SOURCE


class Words:
    """Finds widgets in a translated window by their English text."""

    def __init__(self, catalogue):
        compiled = subprocess.run(["msgfmt", "-o", "-", catalogue], check=True, stdout=subprocess.PIPE)
        self.translations = gettext.GNUTranslations(BytesIO(compiled.stdout))

    def __call__(self, english, **values):
        """The translation, with each value translated too."""
        text = self.translations.gettext(english)
        return text.format(**{name: self(value) for name, value in values.items()})

    def containing(self, english):
        return re.compile(re.escape(self(english)))


def german():
    words = Words(SOURCE / "po/de.po")
    assert words("Continue") != "Continue"
    return words


def play_quit_and_resume(launch):
    """`launch()` starts the program in German. Returns it running, with a road owed."""
    words = german()
    app = launch()
    app.click(words("Play {title}", title="The Coalitions of Catan"))
    app.click(words.containing("Build settlement"), role="button")
    app.find(words.containing("Build road"), role="button")
    places = [node.name for node in app.find_all(words.containing("Build road"), role="button")]
    app.quit()

    app = launch()
    app.click(words("Continue"))
    app.wait(lambda: [node.name for node in app.find_all(words.containing("Build road"), role="button")]
             == places, "the same roads on offer")
    return app
