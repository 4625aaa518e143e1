"""Tests contents, references, footnotes, floats and tags, by reading the PDF back."""

import re
from collections import Counter
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

import kitpress
from kitpress.content import Folder
from kitpress.export.svg import to_svg
from kitpress.findings import Findings
from kitpress.kit.translating import Words
from kitpress.rulebook.blocks import plain

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'
SENTENCE = "Each player takes five cards, looks at them in secret and passes one on. "
GAME = """\
title: Clans
rules: rules.md
glossary: [{term: Zeal, text: Go again.}, {term: Armour, text: Block one.}]
components:
  cards:
    size: poker
    rows: [{name: Cub, cost: 1}, {name: Old Bear, cost: 4}]
    front:
      - {type: text, box: [5, 5, 30, 8], text: "{{ name }}"}
      - {type: text, box: [48, 70, 10, 8], text: "{{ cost }}"}
"""
RULES = f"""\
```kitpress
- contents: true
- components: false
```
## Setup

See [Scoring](#points) and <https://example.org>. A bear costs {{tables.cards.old_bear.cost}}.[^a]

[^a]: Or Zeal, or Armour.

- Pay ![a coin](a.svg) now.

```kitpress
- page_break: true
```
## Tables

| Roll | Result |
|---|---|
{"".join(f"| {n} | Row |{chr(10)}" for n in range(90))}
## Scoring {{#points}}

```kitpress
- {{table: cards, columns: [name, cost]}}
- {{figure: cards, rows: [Cub], callouts: {{cost: What it costs, name: Its name}}}}
- glossary: true
```
"""


@pytest.fixture
def built(game, tmp_path):
    """Builds a game. Returns its rules.pdf, the text of each page, and the findings."""

    def build(rules=RULES, lang="en", **files):
        folder = game(GAME, {"rules.md": rules, "a.svg": SVG, **files})
        findings = kitpress.build(folder, out=tmp_path / "out", lang=lang).findings
        [path] = (tmp_path / "out").rglob("rules.pdf")
        pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
        return path, [" ".join(text.split()) for text in pages], findings

    return build


def elements(element):
    yield element
    for child in element.K:
        if isinstance(child, pikepdf.Dictionary) and "/S" in child:
            assert child.P.objgen == element.objgen
            yield from elements(child)


def test_contents_references_footnotes_and_data(built):
    _, pages, findings = built()
    assert not findings
    assert len(pages) == 3
    assert "Setup 1 Tables 2 Scoring 3 Glossary 3" in pages[0]
    assert "See Scoring (page 3)" in pages[0]
    assert re.search("A bear costs 4.¹.* now.*¹ Or Zeal", pages[0])
    assert [page.count("Roll Result") for page in pages] == [0, 2, 1]
    assert re.findall(r"(\d+) Row", " ".join(pages)) == list(map(str, range(90)))
    assert "Name Cost Cub 1 Old Bear 4" in pages[2]
    assert "Armour Block one. Zeal Go again." in pages[2]
    assert "1 What it costs 2 Its name" in pages[2]


@pytest.mark.parametrize(("lang", "words"), [("de", "(Seite {})"), ("ja", "{}ページ")])
def test_a_reference_gives_the_page_of_its_own_language(built, lang, words):
    rules = "## Play\n\n[Go](#end)\n\nShort\n\n## End\n\nOver."
    entries = {"[Go](#end)": "[Los](#end)", "Short": SENTENCE * 90}
    po = "".join(f'msgctxt "rule"\nmsgid "{k}"\nmsgstr "{v}"\n\n' for k, v in entries.items())
    _, pages, _ = built(rules, lang, **{f"locales/{lang}.po": po})
    [number] = [number for number, page in enumerate(pages, 1) if "Over." in page]
    assert number > 1
    assert words.format(number) in pages[0]


def test_references_work_in_plurals_and_in_the_pseudo_language(built):
    rules = "## End\n\n{players.max, plural, other {See [the end](#end), #.}} ![a](a.svg)"
    _, [page], findings = built(rules + " Zeal, Armour.", "pseudo")
    assert not findings
    assert re.search(r"\(\w+ 1\), \d+\.", page)


def test_links_lead_to_their_pages_in_both_files(built):
    path, _, _ = built()
    for file in path, path.with_name("kit.pdf"):
        with pikepdf.open(file) as pdf:
            numbers = {page.objgen: number for number, page in enumerate(pdf.pages)}
            [first] = [page for page in pdf.pages if "/Annots" in page]
            start = numbers[first.objgen]
            targets = [
                numbers[link.Dest[0].objgen] - start if "/Dest" in link else str(link.A.URI)
                for link in first.Annots
            ]
            assert set(targets[4:]) == {2, "https://example.org", 0}
            assert targets[:4] == [0, 1, 2, 2]
            assert ("/StructTreeRoot" in pdf.Root) == (file == path)


def test_the_pdf_is_tagged_in_reading_order(built):
    with pikepdf.open(built()[0]) as pdf:
        assert not pdf.check_pdf_syntax()
        assert (pdf.Root.MarkInfo.Marked, pdf.Root.Lang, pdf.docinfo.Title) == (True, "en", "Clans")
        found = list(elements(pdf.Root.StructTreeRoot.K))
        roles = [str(element.S)[1:] for element in found]
        outline = [
            role for role in roles if role in ("H1", "H2", "H3", "TOC", "L", "Table", "Note")
        ]
        assert " ".join(outline) == "H1 H2 TOC H2 L Note H2 Table H2 Table L H3"
        assert (Counter(roles)["TR"], Counter(roles)["TH"]) == (91 + 3, 4)
        assert [str(each.Alt) for each in found if each.S == "/Figure"] == ["a coin", "Cards"]
        numbers = pdf.Root.StructTreeRoot.ParentTree.Nums
        for page in pdf.pages:
            owners, depth, marks = numbers[2 * page.StructParents + 1], 0, []
            for operands, operator in pikepdf.parse_content_stream(page):
                depth += {"BDC": 1, "BMC": 1, "EMC": -1}.get(str(operator), 0)
                assert depth or str(operator) not in ("TJ", "Do", "f", "S")
                if str(operator) == "BDC" and "/MCID" in operands[1]:
                    marks.append(operands[0])
            assert marks == [owner.S for owner in owners]


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_runs_beside_a_picture_and_then_under_it(built, side):
    path, pages, _ = built(f"![](a.svg){{width=30mm float={side}}} {SENTENCE * 30}")
    assert re.sub(r"[^a-z]", "", pages[0].lower()).count(re.sub(r"\W", "", SENTENCE.lower())) == 30
    text = pypdfium2.PdfDocument(path)[0].get_textpage()
    boxes = map(text.get_rect, range(text.count_rects()))
    widths = [(r - left) / 72 * 25.4 for left, _, r, _ in boxes if r - left > 100 and r < 300]
    assert max(widths[1:6]) < 54 < max(widths[8:])


def test_the_web_page_has_the_same_links_and_notes(book):
    text = "## A\n\n[B](#b) [none](#c) ![coin](a.svg) x[^1]\n\n[^1]: Noted.\n\n## B\n\n> 1. One"
    html = book(text, "rules.md", files={"a.svg": SVG})[0].html(to_svg)
    assert set(re.findall('href="#([^"]+)"', html)) <= set(re.findall('id="([^"]+)"', html))
    for part in 'href="#b"', 'href="#note.1"', "Noted.", 'aria-label="coin"', '<ol start="1">':
        assert part in html


def test_yaml_has_the_same_things(book):
    body = [
        '"See [it](#x).[^n] ![a](a.svg){height=8mm}"',
        "{footnote: Yes., id: n}",
        "contents: 5 cards",
    ]
    body += ['"![](a.svg){float=right} Beside"', "{heading: X, id: x}"]
    rules, findings = book(f"- {{title: Play, body: [{', '.join(body)}]}}", files={"a.svg": SVG})
    assert not findings
    first, sentence, figure, beside, heading = rules.sections[1].blocks
    assert not findings
    assert (plain(first.text), first.text[-1].picture.size) == ("See it.¹", (8, 8))
    assert (plain(sentence.text), plain(beside.text)) == ("contents: 5 cards", "Beside")
    assert (figure.side, heading.id) == ("right", "x")


SAVED = Path(__file__).parent / "saved_translation"
"""A game whose catalogue was written by the release before links and pictures in sentences."""


def test_a_saved_catalogue_still_translates_paragraphs_with_links_and_pictures(tmp_path):
    assert not kitpress.build(SAVED, out=tmp_path, lang="es").findings
    [path] = tmp_path.rglob("rules.pdf")
    text = " ".join(pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range().split())
    for words in (
        "Mira Puntos.",
        "(página 1)",
        "nuestra web (https:",
        "Paga una",
        "Reparte cinco",
        "Un mapa",
    ):
        assert words in text.replace("\u2060", "")
    with pikepdf.open(path) as pdf:
        assert sum(each.S == "/Figure" for each in elements(pdf.Root.StructTreeRoot.K)) == 4
    progress = Words.of(Folder(SAVED), Findings()).translation("es").progress
    assert (progress.fuzzy, progress.missing) == (0, 0)
