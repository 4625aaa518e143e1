"""Styled runs, natural height, lists, spacing, arcs and flow, read back from a PDF."""

import io
import math

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from kitpress.scene import Box, Color, Drawing, Shape, Size, paths
from kitpress.text import Span, SpanStyle, Style, Typesetter, escape_markup, parse_markup

STYLES = "styles: {venom: {color: red, bold: true}, tag: {background: blue, size: 20}}"
LONG = "Look at the top three cards of the deck and put them back in any order."


def letters(printed, page=0):
    """Returns each printed character with its box, in millimetres from the piece's top left."""
    with pypdfium2.PdfDocument(io.BytesIO(printed._pdf)) as pdf:
        text, found = pdf[page].get_textpage(), []
        for index in range(text.count_chars()):
            left, bottom, right, top = (side * 25.4 / 72 for side in text.get_charbox(index))
            if (character := text.get_text_range(index, 1)).strip():
                found.append((character, Box(left - 5, 85 - top, right - left, top - bottom)))
        return found


def box_of(printed, character, page=0):
    return next(box for found, box in letters(printed, page) if found == character)


def colors(printed):
    return {color for _, color in printed.picture().getcolors(1 << 20)}


def test_a_run_takes_its_style_and_an_unknown_one_prints_as_typed(draw):
    text = "[Hit]{.venom} H [M]{.tag} [a]{.none} [b]"
    printed = draw(
        f"- {{type: text, box: [5, 5, 52, 30], markup: true, text: '{text}'}}", more=STYLES
    )
    assert (printed.texts, printed.codes) == (["Hit H M [a]{.none} [b]"], [])
    assert {(255, 0, 0), (0, 0, 255)} <= colors(printed)
    assert box_of(printed, "M").height == pytest.approx(2 * box_of(printed, "H").height, abs=0.1)
    assert box_of(printed, "M").y > 5


def test_runs_survive_placeholders_plurals_and_replacements(draw):
    printed = draw(
        """
        - {type: text, box: [5, 5, 50, 9], message: true, text: "[{n, plural, other {[# hits]{.venom}}}]{.tag}"}
        - {type: text, box: [5, 25, 50, 9], markup: true, text: "[Sting {{ 1 + 1 }}]{.venom}", replace: {venom: x}}
        """,
        more=STYLES + "\nparams: {n: 3}",
    )
    assert (printed.texts, printed.codes) == (["3 hits Sting 2"], [])


@pytest.mark.parametrize("keys", ["color: gren", "font: nope", "size: big", "color: '{{ x }}'"])
def test_a_faulty_run_style_is_reported_once_at_the_style(draw, keys):
    front = "- {type: text, box: [5, 5, 50, 9], markup: true, text: '{{ t }}'}"
    printed = draw(front, "t\n[a]{.s}\n[b]{.s}\n", f"styles: {{s: {{{keys}}}}}")
    assert [(f.code, f.file, f.line) for f in printed.findings] == [("bad-value", "game.yaml", 8)]


def test_runs_nest_and_can_be_escaped():
    styles = {"a": SpanStyle(font="x", bold=True), "b": SpanStyle(font="y")}.get
    spans = parse_markup("[1[2]{.b}[3]]{.a}", bool, styles)
    assert [(s.text, s.style.font, s.style.bold) for s in spans] == [
        ("1", "x", True),
        ("2", "y", True),
        ("[3]", "x", True),
    ]
    assert parse_markup(escape_markup("[1]{.a}"), bool, styles) == (Span("[1]{.a}"),)


def test_a_picture_makes_its_line_taller_and_a_link_knows_its_box():
    picture = Drawing(Shape(paths.rectangle(Box(0, 0, 20, 12)), Color(1, 0, 0)), Size(20, 12))
    spans = [Span("", picture=picture), Span("see", link="#x"), Span("\nmore")]
    first, second = Typesetter("en", {}, lambda name, color: None).set(spans, Style(), 50).lines
    assert 12 < first.height < 13 and second.height < 5
    [(link, box)] = first.links(0, 0)
    assert (link, round(box.x), round(box.center[1])) == ("#x", 20, 6)


COLUMN = """
- type: column
  box: [5, 5, 50, 30]
  gap: 2
  children:
    - {type: text, box: [0, 0, 100%, auto], text: "{{ a }}", size: 16, min_size: 10}
    - {type: text, box: [0, 0, 100%, auto], text: "{{ b }}", size: 12, min_size: 7}
    - {type: text, box: [0, 0, 100%, auto], text: Z, size: 10}
"""


def test_a_column_shrinks_its_texts_together_and_skips_empty_ones(draw):
    printed = draw(COLUMN, f"a,b\nH,L\n,L\nH,{LONG} {LONG}\n")
    assert printed.codes == []
    assert box_of(printed, "L", 1).y == pytest.approx(box_of(printed, "L").y - 6.77 - 2, abs=0.05)
    title, body, fixed = (box_of(printed, c, 2).height / box_of(printed, c).height for c in "HLZ")
    assert 0.6 < body < 0.9
    assert (title, fixed) == pytest.approx((body, 1), abs=0.03)
    assert 29 < box_of(printed, "Z", 2).bottom < 35


@pytest.mark.parametrize("draft", [False, True])
def test_a_column_that_overflows_is_reported_once_at_its_longest_text(draw, draft):
    [finding] = draw(COLUMN, f"a,b\nH,L\nH,{LONG * 20}\n", draft=draft).findings
    assert (finding.code, finding.file, finding.line) == ("text-overflow", "cards.csv", 3)
    assert "even at 7 pt" in finding.message and "has 30.0" in finding.message
    assert finding.severity == ("warning" if draft else "error")


def test_nested_containers_are_as_tall_as_their_texts(draw):
    printed = draw(
        """
        - type: column
          box: [5, 5, 50, 70]
          children:
            - type: group
              box: [0, 0, 100%, auto]
              children:
                - {type: rect, box: [0, 0, 100%, 100%], fill: red}
                - type: row
                  children: [{type: rect, box: [0, 0, 45, 0]}, {type: text, text: "{{ t }}", line_height: 1.417}]
            - {type: rect, box: [0, 0, 100%, auto], fill: blue}
        """,
        "id,t\n1,W W W\n2,\n",
    )
    assert [printed.color(10, y) for y in (19.5, 20.5, 74)] == ["#ff0000", "#0000ff", "#0000ff"]
    assert printed.color(10, 5.5, page=1) == "#0000ff"


def test_a_picture_of_natural_height_keeps_its_proportions(draw):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1h-4z"/></svg>'
    printed = draw(
        """
        - type: column
          box: [10, 10, 40, 60]
          gap: 2
          children:
            - {type: image, box: [0, 0, 100%, auto], src: "{{ art }}"}
            - {type: rect, fill: blue}
        """,
        "id,art\n1,a.svg\n2,\n",
        files={"a.svg": svg},
    )
    assert [printed.color(11, y) for y in (19.5, 21, 22.5)] == ["#000000", "#ffffff", "#0000ff"]
    assert printed.color(11, 10.5, page=1) == "#0000ff"


def test_list_items_hang_and_paragraphs_are_apart(draw):
    front = '- {type: text, box: [5, 5, 22, 70], lists: true, paragraph_gap: 3, text: "%s"}'
    printed = draw(front % r"- Hit every Kobold\n10. Do it\n-1 life")
    assert printed.texts == ["• Hit every Kobold 10. Do it -1 life"]
    hit, kobold, do, minus = (box_of(printed, character) for character in "HKD-")
    assert minus.x < 6 < hit.x
    assert (kobold.x, do.x) == pytest.approx((hit.x, hit.x), abs=0.05)
    assert (do.y - kobold.y) - (kobold.y - hit.y) == pytest.approx(3, abs=0.05)


def test_a_right_to_left_list_hangs_on_the_right(draw):
    printed = draw('- {type: text, box: [5, 5, 50, 70], lists: true, text: "1. שלום"}')
    assert 55 > box_of(printed, "1").x > box_of(printed, ".").x > box_of(printed, "ש").x


@pytest.mark.parametrize(("word", "added"), [("office", 5), ("مرحبا", 0), ("कटार", 0), ("毒剣", 1)])
def test_letters_are_spaced_unless_they_join(word, added):
    typesetter = Typesetter("en", {}, lambda name, color: None)
    widths = (typesetter.set(word, Style(size=10, letter_spacing=em)).width for em in (0.2, 0.7))
    assert -next(widths) + next(widths) == pytest.approx(added * 5 * 25.4 / 72)


@pytest.mark.parametrize("keys", ["letter_spacing: 1.2", "arc: 20", "arc: -20, stroke: white"])
def test_spaced_and_curved_text_reads_in_order(draw, keys):
    printed = draw(f"- {{type: text, box: [3, 5, 54, 70], text: Office of the King, {keys}}}")
    assert (printed.texts, printed.codes) == (["Office of the King"], [])


@pytest.mark.parametrize("radius", [20, -20])
def test_an_arc_lies_on_a_circle_about_the_middle_of_its_box(draw, radius):
    picture = draw(f"- {{type: text, text: HHHHHHHHHHHHHHH, arc: {radius}}}").picture().convert("L")
    spots = ((x, y) for x in range(0, picture.width, 2) for y in range(0, picture.height, 2))
    ink = [(x / 5 - 35, y / 5 - 45) for x, y in spots if picture.getpixel((x, y)) < 128]
    assert len(ink) > 50
    assert all(abs(math.hypot(x, y) - 20) < 1.7 and y * radius < 0 for x, y in ink)


def test_text_longer_than_its_circle_overflows(draw):
    [finding] = draw(f"- {{type: text, text: {LONG}, arc: 8}}").findings
    assert finding.code == "text-overflow" and "radius 8 mm" in finding.message


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize("box", [(5, 5, 20, 20), (35, 30, 30, 12), (0, 30, 60, 9), (20, 60, 9, 9)])
def test_text_flows_round_a_box_and_loses_nothing(draw, box, valign):
    text = f"{LONG} {LONG} {LONG}"
    keys = f"box: [5, 5, 50, 70], valign: {valign}, avoid: [{list(box)}]"
    printed = draw(f"- {{type: text, {keys}, text: {text}}}")
    assert (printed.texts, printed.codes) == ([text], [])
    for _, letter in letters(printed):
        assert Box(4.5, 5, 51, 70).contains(letter) and not letter.overlaps(Box(*box))


@pytest.mark.parametrize(
    ("guess", "meant"),
    [
        ("tracking", "letter_spacing"),
        ("letter-spacing", "letter_spacing"),
        ("paragraph_spacing", "paragraph_gap"),
        ("bullets", "lists"),
        ("curve", "arc"),
        ("wrap_around", "avoid"),
        ("auto_height", "auto"),
    ],
)
def test_a_natural_guess_gets_the_right_key(draw, guess, meant):
    [finding] = draw(f"- {{type: text, box: [5, 5, 9, 9], text: a, {guess}: 1}}").findings
    assert finding.code == "unknown-key" and meant in finding.hint


@pytest.mark.parametrize(
    ("keys", "style", "hint"),
    [
        ("arc: true", "bold: true", "radius"),
        ("avoid: picture", "bold: true", "[[x, y, width, height]]"),
        ("avoid: [1, 2]", "bold: true", "[[x, y, width, height]]"),
        ("markup: true", "highlight: red", '"background"'),
        ("markup: true", "fill: red", "`background`"),
    ],
)
def test_a_natural_guess_at_a_value_or_a_style_gets_a_hint(draw, keys, style, hint):
    front = "- {type: text, box: [5, 5, 50, 20], text: '[a]{.s}', " + keys + "}"
    [finding] = draw(front, more=f"styles: {{s: {{{style}}}}}").findings
    assert hint in finding.hint


def test_arrows_ticks_boxes_and_dice_print(draw):
    symbols = "➜✗✦☐⬢⚀⚅♞⟶"
    printed = draw(f"- {{type: text, box: [5, 5, 50, 20], text: {symbols}}}")
    assert (printed.texts[0].replace(" ", ""), printed.codes) == (symbols, [])


def color_font(version):
    """Returns a font whose "A" is a red square over an empty outline."""
    pen, empty = TTGlyphPen(None), TTGlyphPen(None).glyph()
    pen.moveTo((0, 0))
    for corner in ((0, 800), (800, 800), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder, glyphs = FontBuilder(1000), {".notdef": empty, "A": empty, "square": pen.glyph()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({65: "A"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupPost()
    builder.setupCPAL([[(1, 0, 0, 1)]])
    paint = {"Format": 10, "Glyph": "square", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
    builder.setupCOLR({"A": paint if version else [("square", 0)]}, version=version)
    builder.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("version", [0, 1])
def test_a_colour_font_prints_or_is_refused(draw, version):
    front = "- {type: text, box: [5, 5, 50, 20], text: AA, font: square, size: 30}"
    printed = draw(front, more="fonts: {square: a.ttf}", files={"a.ttf": color_font(version)})
    assert printed.codes == ["bad-value"] * version
    assert ((255, 0, 0) in colors(printed)) == (version == 0)
