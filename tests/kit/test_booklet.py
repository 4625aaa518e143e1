"""`build --booklet`: the sheets are printed, stacked and folded, and then read."""

import re

import pypdf
import pytest

import kitpress

GAME = """
format: 1
title: Duel
language: {language}
rules: rules.md
components:
  cards: {{size: poker, front: [{{type: rect, fill: navy}}]}}
"""
MM = 72 / 25.4


def build(game, tmp_path, sections=24, language="en", **options):
    rules = "".join(
        f"## Part {n}\n\nStep{n}x " + "Draw a card. " * 40 + "\n\n" for n in range(sections)
    )
    folder = game(GAME.format(language=language))
    (folder / "rules.md").write_text(rules)
    report = kitpress.build(folder, tmp_path / "out", booklet=True, format="pdf", **options)
    assert report.ok
    return pypdf.PdfReader(tmp_path / "out" / folder.name / language / "rules-booklet.pdf")


def halves(page, upside_down):
    """Returns the text left and right of the fold, when the side is held the right way up."""
    texts, middle = ["", ""], page.mediabox.width / 2

    def add(text, outer, inner, font, size):
        if text.strip():
            a, _, _, _, x, _ = pypdf.mult(inner, outer)
            assert (a < 0) == upside_down
            assert abs(a) * size >= 9.99
            texts[(x > middle) != upside_down] += text + " "

    page.extract_text(visitor_text=add)
    return texts


def fold(pdf, flip, rtl):
    """Returns the pages' text as a reader meets it: in to the middle, then out to the back."""
    inward, outward = [], []
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        outer_left, outer_right = halves(front, False)
        behind_right, behind_left = halves(back, flip == "long")
        left, right = [outer_left, behind_left], [outer_right, behind_right]
        inward += left if rtl else right
        outward += right if rtl else left
    return inward + outward[::-1]


@pytest.mark.parametrize(
    ("paper", "size", "flip", "language", "sections"),
    [
        ("a4", (297, 210), "long", "en", 24),
        ("letter", (279.4, 215.9), "short", "en", 17),
        ("a5 landscape", (210, 148), "long", "he", 9),
        ("250 x 330", (330, 250), "short", "he", 1),
    ],
)
def test_a_folded_booklet_reads_in_order(game, tmp_path, paper, size, flip, language, sections):
    pdf = build(game, tmp_path, sections, language, paper=paper, flip=flip)
    box = pdf.pages[0].mediabox
    assert (box.width / MM, box.height / MM) == pytest.approx(size, abs=0.1)
    assert pdf.viewer_preferences.duplex == f"/DuplexFlip{flip.title()}Edge"
    pages = fold(pdf, flip, language == "he")
    filled = [text for text in pages if text]
    assert pages[: len(filled)] == filled
    assert len(pages) - len(filled) < 4
    assert re.findall(r"Step(\d+)x", " ".join(pages)) == [str(n) for n in range(sections)]
    for number, text in enumerate(filled, 1):
        found = re.search(r"(\d+)\s*/\s*(\d+)", text)
        assert sorted(map(int, found.groups())) == [number, len(filled)]


def test_a_game_with_no_rules_says_so(game, tmp_path):
    folder = game(GAME.format(language="en").replace("rules: rules.md", ""))
    report = kitpress.build(folder, tmp_path / "out", booklet=True)
    assert "--booklet is for the rules, and this game has none" in report.notes


def test_a_reference_gives_the_booklets_own_page(game, tmp_path):
    rules = "See [the end](#end).\n\n" + ("Draw a card. " * 40 + "\n\n") * 20 + "## End\n\nFinale."
    folder = game(GAME.format(language="en"), {"rules.md": rules})
    kitpress.build(folder, out := tmp_path / "out", booklet=True, format="pdf")
    pages = fold(pypdf.PdfReader(out / "game1/en/rules-booklet.pdf"), "long", False)
    [last] = [number for number, text in enumerate(pages, 1) if "Finale" in text]
    assert last > len(pypdf.PdfReader(out / "game1/en/rules.pdf").pages)
    assert re.search(rf"page\s+{last}\b", pages[0])
