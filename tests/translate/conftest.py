import json

import polib
import pytest

DECK = """
format: 1
title: Night Market
language: en
params: {trains: 32}
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - {type: text, box: [5, 5, 53, 10], text: "{{ name }}", size: 12}
      - {type: text, box: [5, 20, 53, 30], text: "{{ text }}", markup: true}
  tokens:
    size: 30 x 30
    optional: true
    front: [{type: text, box: [3, 3, 24, 24], text: First player}]
rules: rules.yaml
"""
FILES = {
    "cards.csv": "name,text\nDraw,Take **two** cards.\nLantern,Gain a :star: at dusk.\n7,+1 coin\n",
    "rules.yaml": "- title: Draw\n  body:\n    - Each player takes {trains} trains.\n",
}


class Deck:
    """A small game, and what its translator does with it."""

    def __init__(self, folder, run):
        self.folder, self._run = folder, run

    def translate(self, *args, status=0):
        result = self._run("translate", self.folder, *args)
        assert result.exit_code == status, result.output
        return result.output

    def po(self, language="de"):
        return self.folder / "locales" / f"{language}.po"

    def read(self, language="de"):
        return polib.pofile(str(self.po(language)))

    def done(self, language="de"):
        return {(e.msgctxt, e.msgid): e.msgstr for e in self.read(language).translated_entries()}

    def fill(self, translations=None, language="de"):
        """Translates every entry: by its source, or its context and source, or else as it is."""
        self.translate(language)
        catalogue, given = self.read(language), translations or {}
        for entry in catalogue:
            key = entry.msgctxt, entry.msgid
            entry.msgstr = given.get(key, given.get(entry.msgid, entry.msgid))
        catalogue.save()

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def check(self, language="de"):
        return json.loads(self._run("check", self.folder, "--lang", language, "--json").stdout)[
            "findings"
        ]

    def line(self, finding):
        text = (self.folder / finding["file"]).read_text(encoding="utf-8")
        return text.split("\n")[finding["line"] - 1]

    def printed(self, language="de"):
        import pypdfium2

        out = self.folder.parent / "out"
        result = self._run("build", self.folder, "-o", out, "--lang", language, "--format", "pdf")
        assert result.exit_code == 0, result.output
        with pypdfium2.PdfDocument(out / self.folder.name / language / "kit.pdf") as kit:
            return " ".join(" ".join(p.get_textpage().get_text_range() for p in kit).split())


@pytest.fixture
def deck(game, run):
    return Deck(game(DECK, FILES), run)
