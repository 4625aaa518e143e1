"""Tests shaping, line breaking, font fallback and fitting text to a box."""

import subprocess
import sys
from pathlib import Path

import pyphen
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.findings import Problem
from kitpress.scene import PT, Box, Drawing, GlyphRun, Group, Shape, Size, paths
from kitpress.text import (
    BUILT_IN_FONTS,
    Family,
    Span,
    Style,
    Typesetter,
    check_font,
    harfbuzz_font,
    is_rtl,
    parse_markup,
)
from kitpress.text.fonts import built_in_family
from kitpress.text.hyphenation import hyphenation_points

STYLE = Style()
EM = STYLE.size * PT
ICON = Drawing(Shape(paths.rectangle(Box(0, 0, 1, 1))), Size(1, 1))


def typesetter(language="en", **fonts):
    return Typesetter(language, fonts, lambda name, color: ICON)


def runs(markup, language="en", style=STYLE):
    return typesetter(language).set(parse_markup(markup, bool), style).nodes(0, 0)


def visible(nodes):
    """The words from left to right, each in its reading order, and `@` for an icon."""
    texts = ("".join(w.text for w in n.words) if isinstance(n, GlyphRun) else "@" for n in nodes)
    return "".join(texts).strip()


def lines(markup, ems, language="en", style=STYLE):
    block = typesetter(language).set(parse_markup(markup, bool), style, ems * EM)
    return [visible(line.nodes(0, 0)) for line in block.lines]


def glyphs(nodes):
    return [glyph.id for run in nodes for word in run.words for glyph in word.glyphs]


def ink(nodes):
    """A box around the glyphs, from the fonts' own outlines."""
    points = []
    for run in nodes:
        x = run.x
        for word in run.words:
            font = harfbuzz_font(word.font)
            scale = run.size / font.face.upem
            for glyph in word.glyphs:
                left, top, width, height = font.get_glyph_extents(glyph.id)
                if width:
                    corner = x + left * scale, run.y - top * scale - glyph.dy * run.size
                    points += [corner, (corner[0] + width * scale, corner[1] - height * scale)]
                x += glyph.advance * run.size
    return Box.around(points)


def test_pairs_are_kerned():
    width = lambda text: typesetter().set(text, STYLE).width  # noqa: E731
    assert width("AV") < width("A") + width("V") - 0.02 * EM


def test_a_line_falls_back_letter_by_letter():
    used = runs("aЖ ★🚂駅", style=Style("fredoka"))
    names = [Path(run.words[0].font.path).name.partition("[")[0] for run in used]
    assert names[:2] == ["Fredoka", "NotoSans"]
    assert names[-2:] == ["NotoEmoji", "NotoSansCJK-VF.otf.ttc"]
    assert 0 not in glyphs(used)


def test_missing_characters_are_named_once():
    assert typesetter().set("a \U00013000 b\U00013000 \ue000", STYLE).missing == "\U00013000\ue000"


@pytest.mark.parametrize(
    ("language", "region"),
    [("ja", "JP"), ("ko", "KR"), ("zh", "SC"), ("zh-TW", "TC"), ("zh-Hant-HK", "HK")],
)
def test_han_takes_the_face_of_its_region(language, region):
    assert harfbuzz_font(runs("骨", language)[0].words[0].font).face.get_name(1).endswith(region)


def test_variable_fonts_have_their_weight_pinned():
    weights = [dict(run.words[0].font.axes)["wght"] for run in runs("駅**駅**")]
    assert weights == [400, 700]


@pytest.mark.parametrize(
    ("text", "font", "slanted"),
    [("a", "fredoka", True), ("a", "body", False), ("قط", "body", False), ("駅", "body", False)],
)
def test_slant_stands_in_for_italics(text, font, slanted):
    assert bool(runs(f"*{text}*", style=Style(font))[0].slant) == slanted


def test_a_family_with_no_bold_is_thickened():
    family = Family(built_in_family("alegreya-sans").regular)
    [run] = typesetter(own=family).set("a", Style("own", bold=True)).nodes(0, 0)
    assert run.halo.color == run.color


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("קח 12 Gold", "en", "Gold 12 קח"),
        ("Take אב גד now", "en", "Take גד אב now"),
        ("Gold!", "he", "Gold!"),
        ("2–4", "ar", "2–4"),
        ("+10", "ar", "+10"),
        ("2 :wood: → 1", "ar", "2 @ → 1"),
        ("אב 2–4", "he", "4–2 אב"),
        ("אב 🚂 גד :wood: 3", "he", "3 @ גד 🚂 אב"),
    ],
)
def test_bidi_order(text, language, expected):
    assert visible(runs(text, language)) == expected


def test_brackets_mirror():
    mirrored = glyphs(runs("(א)"))
    assert [mirrored[0], mirrored[-1]] == glyphs(runs("()"))


def test_right_to_left_lines_end_flush_right_whatever_ends_them():
    block = typesetter("he").set("אב Gold coins and silver גד הו", STYLE, 6 * EM)
    assert len(block.lines) > 2
    for line in block.lines:
        assert ink(line.nodes(0, 0)).right == pytest.approx(6 * EM, abs=0.12 * EM)


def test_arabic_joins_across_bold():
    assert glyphs(runs("بب")) != glyphs(runs("ب")) * 2
    assert glyphs(runs("ب**ب**")) == glyphs(runs("بب"))


def test_devanagari_forms_conjuncts_and_keeps_its_text():
    [word] = runs("क्षि")[0].words
    assert len(word.glyphs) < 4
    assert "".join(glyph.text for glyph in word.glyphs) == "क्षि"


@pytest.mark.parametrize(
    ("text", "ems", "language", "expected"),
    [
        ("one\r\n\ntwo\n", 20, "en", ["one", "", "two"]),
        ("a\x00b\tc\ud800 e\u0301", 20, "en", ["ab c é"]),
        ("Tu as gagné !", 5.8, "fr", ["Tu as", "gagné !"]),
        ("Il dit « oui » à 12:30!", 3.9, "fr", ["Il dit", "« oui » à", "12:30!"]),
        ("Gagné!", 20, "fr", ["Gagné !"]),
        ("Pay 2:wood:.", 3, "en", ["Pay", "2@."]),
        (":wood::wood::wood:", 2.5, "en", ["@@", "@"]),
        ("子ども部屋からリビングまで", 9, "ja", ["子ども部屋から", "リビングまで"]),
        ("你好吗。我很好", 3, "zh", ["你好", "吗。我", "很好"]),
        ("我们都很好。", 5, "zh", ["我们都", "很好。"]),
        ("我们拿2张卡片", 4, "zh", ["我们拿", "2张卡片"]),
        ("기차를 가져갑니다", 6, "ko", ["기차를", "가져갑니다"]),
        ("ผู้เล่นหยิบรถไฟ", 5, "th", ["ผู้เล่นหยิบ", "รถไฟ"]),
        ("Wohnzimmertisch", 7.5, "de", ["Wohnzimmer-", "tisch"]),
        ("Das Wohnzimmer", 7, "de", ["Das", "Wohnzimmer"]),
        ("Das Wohn\u00adzimmer", 7, "de", ["Das Wohn-", "zimmer"]),
    ],
)
def test_line_breaks(text, ems, language, expected):
    assert lines(text, ems, language) == expected


def test_justified_japanese_fills_its_lines_rather_than_spread_its_phrases():
    text, style = "子ども部屋からリビングまで", Style(align="justify")
    assert lines(text, 9, "ja", style) == ["子ども部屋からリビ", "ングまで"]


def test_bare_numbers_still_start_on_the_right_in_a_right_to_left_language():
    nodes = typesetter("ar").set("2–4", STYLE, 10 * EM).nodes(0, 0)
    assert ink(nodes).right == pytest.approx(10 * EM, abs=0.12 * EM)


def test_hyphenation_for_even_lines():
    style = Style(hyphenate=True)
    assert lines("Das Wohnzimmer ist", 7, "de", style) == ["Das Wohnzim-", "mer ist"]
    assert lines("Das Wohnzimmer", 7, "de", style) == ["Das", "Wohnzimmer"]


def test_hyphenation_agrees_with_pyphen():
    reference = pyphen.Pyphen(lang="fr", left=3, right=3)
    for word in ("locomotive", "Itinéraire", "anticonstitutionnellement", "bibliothèque"):
        assert list(hyphenation_points(word, "fr")) == reference.positions(word) != []


@pytest.mark.parametrize(("text", "language"), [("one two and ", "en"), ("אב גד הוז ", "he")])
def test_justified_lines_reach_both_edges(text, language):
    block = typesetter(language).set(text * 9, Style(align="justify"), 50)
    covered = ink(block.lines[0].nodes(0, 0))
    assert (covered.x, covered.right) == pytest.approx((0, 50), abs=0.12 * EM)


@pytest.mark.parametrize("font", BUILT_IN_FONTS)
@pytest.mark.parametrize("text", ["8", "3", "国"])
def test_a_character_is_centred_by_eye(font, text):
    style = Style(font, 20, align="center")
    fitted = typesetter().fit(text, style, Box(0, 0, 12, 12), 20, "middle")
    assert ink(fitted.nodes).center == pytest.approx((6, 6), abs=0.25)


def test_an_icon_sits_on_the_line():
    digit, icon = runs("8:wood:")
    assert isinstance(icon, Group)
    assert icon.transform.apply((0.5, 0.5))[1] == pytest.approx(ink([digit]).center[1], abs=0.01)


def test_text_shrinks_no_more_than_it_must_and_is_never_cut():
    setter, box = typesetter(), Box(0, 0, 40, 20)
    fitted = setter.fit("word " * 40, STYLE, box, 4)
    assert 4 < fitted.size < 10 and not fitted.overflow
    assert setter.fit("word " * 40, Style(size=fitted.size + 0.25), box, 10).overflow
    too_much = setter.fit("word " * 200, STYLE, box, 6)
    assert too_much.overflow and too_much.size == 6
    assert visible(too_much.nodes).count("word") == 200


def test_a_long_word_breaks_as_a_last_resort_but_a_number_does_not():
    fitted = typesetter().fit("1234567890" * 3, Style(), Box(0, 0, 20, 50), 8)
    assert not fitted.overflow and fitted.size > 9
    assert "".join(word.text for run in fitted.nodes for word in run.words) == "1234567890" * 3
    assert typesetter().fit("1234567890" * 3, Style(), Box(0, 0, 20, 5), 8).overflow
    assert typesetter().fit("10,000", Style(), Box(0, 0, 6, 50), 8).overflow


_SHARED = {language: typesetter(language) for language in ("en", "fr", "ar", "ja")}


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.text("ab W1.(-«!\n\u00ad\u200f\u0301אقط駅、🚂ก", max_size=12), max_size=5),
    st.sampled_from(sorted(_SHARED)),
    st.sampled_from(["start", "center", "end", "justify"]),
    st.floats(1, 40),
)
def test_whatever_fits_is_within_its_box_and_loses_no_letter(texts, language, align, width):
    spans = [Span(text, bold=index % 2 == 1) for index, text in enumerate(texts)]
    box = Box(3, 4, width, 30)
    fitted = _SHARED[language].fit(spans, Style(align=align), box, 5, "middle")
    assert fitted.overflow or box.contains(fitted.bounds)
    for letter in "b1אق駅🚂ก":
        assert visible(fitted.nodes).count(letter) == "".join(texts).count(letter)


def test_rtl_languages():
    assert all(map(is_rtl, ["ar", "he-IL", "fa", "pa-Arab"]))
    assert not any(map(is_rtl, ["en", "arn", "ar-Latn"]))


def test_a_file_that_is_no_font_and_a_name_that_is_none(tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"wOF2 and so on")
    with pytest.raises(Problem, match="not a font"):
        check_font(tmp_path / "a.ttf")
    with pytest.raises(Problem, match='did you mean "fredoka"'):
        typesetter().set("a", Style("fredokka"))


def test_plain_text_loads_no_heavy_library():
    script = (
        "import sys; from kitpress.text import *;"
        "Typesetter('de', {}, print).set('Sch\\xf6ne Streckenabschnitte', Style(), 50);"
        "print({'icu', 'budoux', 'pyphen'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
