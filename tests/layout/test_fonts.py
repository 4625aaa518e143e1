import random
from pathlib import Path

import pikepdf
import pytest
import uharfbuzz as hb

import kitpress
from export.rendering import by_resvg, difference
from kitpress.text.fonts import built_in_family
from press.paper import build, picture, texts

GAME = """
fonts: {mine: mine.ttf}
components:
  cards: {size: poker, front: [{type: text, box: [5, 5, 50, 50], text: Épée 12, font: mine}]}
"""
FONT = Path(built_in_family("alegreya-sans").regular).read_bytes()


def damaged(seed):
    chance, data = random.Random(seed), bytearray(FONT)
    if seed % 4 == 0:
        return FONT[: chance.randrange(len(FONT))]
    for _ in range(4):
        data[chance.randrange(12, 300)] = chance.randrange(256)  # the directory of its tables
    return bytes(data)


@pytest.mark.parametrize("seed", range(24))
def test_a_damaged_font_prints_or_is_one_finding(game, seed):
    folder = game(GAME, {"mine.ttf": damaged(seed)})
    report = kitpress.build(folder, folder / "out", format="pdf", only="cards")
    errors = [finding for finding in report.findings if finding.severity == "error"]
    assert (len(errors), bool(report.files)) in ((0, True), (1, False))


def test_letters_that_a_font_lacks_come_from_another(game):
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(range(32, 127))
    ascii_only = hb.subset(hb.Face(FONT), wanted).blob.data
    path = build(game(GAME.replace("Épée 12", "Łódź č"), {"mine.ttf": ascii_only})) / "kit.pdf"
    assert "Łódź č" in texts(path)[0]
    with pikepdf.open(path) as pdf:
        names = " ".join(str(o.get("/FontName")) for o in pdf.objects if hasattr(o, "FontName"))
    assert "AlegreyaSans" in names
    assert "NotoSans" in names


def test_a_character_that_no_font_has_is_named(game):
    folder = game(GAME.replace("Épée", "\U00013000"), {"mine.ttf": FONT})
    (finding,) = kitpress.check(folder).findings
    assert finding.code == "missing-glyph"
    assert "U+13000 EGYPTIAN HIEROGLYPH A001" in finding.message


def test_bold_and_icons_wrap_alike_in_pdf_and_svg(game):
    words = "Pay **two gold** :coin: to draw a :heart: card, then **discard** it :star:"
    front = f"[{{type: text, box: [4, 4, 42, 42], text: '{words}', size: 14, markup: true}}]"
    folder = game(f"components: {{a: {{size: 50.8, front: {front}}}}}")
    built = build(folder, preset="shop", format="pdf,svg", bleed=0)
    printed = picture(built / "kit.pdf", per_mm=10).crop((0, 0, 500, 500))
    drawn = by_resvg((built / "svg/a/a.svg").read_text(encoding="utf-8"), 508)
    assert printed.crop((0, 170, 500, 500)).convert("L").getextrema()[0] < 50, "a third line"
    assert difference(printed, drawn.crop((0, 0, 500, 500)), cell=20) < 30
