import io

import pytest
import segno
from PIL import Image

from kitpress.scene import Shared
from kitpress.translate import Translator

RED, BLUE, WHITE, BLACK = "#ff0000", "#0000ff", "#ffffff", "#000000"


def png(size, color="red"):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("element", "inside", "outside"),
    [
        ("type: rect, box: [10, 10, 50%, 1cm]", (39, 19), (41, 19)),
        ("type: rect, box: [10, 10, 20, 20], radius: 8", (20, 11), (11, 11)),
        ("type: ellipse, box: [10, 10, 40, 20]", (48, 20), (48, 12)),
        ("type: polygon, box: [10, 10, 20, 20], points: [[0, 0], [100%, 0], [0, 20]]", (12, 26), (26, 26)),
        ("type: polygon, box: [10, 10, 20, 20], points: '0 0, 20 0, 0 20'", (12, 26), (26, 26)),
        ("type: polygon, box: [10, 10, 20, 20], sides: 4", (20, 12), (12, 12)),
        ("type: path, box: [10, 10, 20, 20], d: M0 0h5v5H0z", (14, 14), (16, 14)),
        ("type: rect, box: [10, 19, 20, 2], rotate: 90", (20, 11), (11, 20)),
        ("type: rect, box: [0, 0, 100%, 10], bleed: true", (-2.5, -2.5), (30, 11)),
        ("type: rect", (59, 79), (61, 79)),
    ],
)  # fmt: skip
def test_shapes(draw, element, inside, outside):
    result = draw(f"- {{{element}, fill: red}}")
    assert (result.findings, result.color(*inside), result.color(*outside)) == ([], RED, WHITE)


def test_a_line_runs_across_its_box(draw):
    result = draw("- {type: line, box: [10, 10, 30, 0], stroke: blue, stroke_width: 2}")
    assert (result.color(25, 10.5), result.color(25, 12)) == (BLUE, WHITE)


def test_each_row_has_its_own_colour_and_box(draw):
    layout = "- {type: rect, box: [0, 0, '{{ w }}', 9], fill: '{{ c }}'}"
    result = draw(layout, "c,w\nred,10\nsea,20\nred,20\n,20", "palette: {sea: blue}")
    assert [result.color(15, 5, page) for page in range(4)] == [WHITE, BLUE, RED, WHITE]


def test_opacity(draw):
    assert draw("- {type: rect, fill: black, opacity: 0.2}").color(9, 9) in ("#cccccc", "#cbcbcb")


def test_low_ink_drops_decor_and_changes_the_palette(draw):
    layout = """
        - {type: rect, fill: black, decor: true}
        - {type: rect, box: [0, 0, 9, 9], fill: sea}
    """
    more = "palette: {sea: blue}\npalette_low: {sea: red}"
    full, low = draw(layout, more=more), draw(layout, more=more, low_ink=True)
    assert (full.color(5, 5), full.color(20, 20)) == (BLUE, BLACK)
    assert (low.color(5, 5), low.color(20, 20)) == (RED, WHITE)


def test_styles_give_defaults_and_can_be_chosen_by_row(draw):
    more = "styles: {hot: {fill: red, size: 9}, cold: {fill: blue}}"
    layout = """
        - {type: rect, style: '{{ s }}'}
        - {type: rect, style: hot, fill: black, box: [0, 0, 9, 9]}
    """
    result = draw(layout, "s\nhot\ncold", more)
    assert result.findings == []
    assert [result.color(20, 20, 0), result.color(20, 20, 1), result.color(5, 5)] == [
        RED,
        BLUE,
        BLACK,
    ]


@pytest.mark.parametrize(
    ("repeat", "printed"),
    [
        ("2", "0=0 1=1"),
        ("n", "0=0 1=1 2=2"),
        ("'{{ n - 3 }}'", ""),
        ("[x, '{{ n }}']", "0=x 1=3"),
        ("'{{ list }}'", "0=a 1=b"),
        ("4, if: index is odd", "1=1 3=3"),
    ],
)
def test_repeat(draw, repeat, printed):
    box = "[5, '{{ 5 + index * 8 }}', 40, 8]"
    layout = (
        f"- {{type: text, box: {box}, text: '{{{{ index }}}}={{{{ item }}}}', repeat: {repeat}}}"
    )
    result = draw(layout, 'n,list\n3,"a, b"')
    assert (result.findings, result.texts) == ([], [printed])


def test_a_group_is_the_frame_of_its_children_and_can_clip_them(draw):
    result = draw("""
        - type: group
          box: [20, 20, 20, 20]
          clip: true
          children: [{type: rect, box: [50%, 0, 30, 5], fill: red}]
    """)
    assert [result.color(x, 22) for x in (29, 31, 41)] == [WHITE, RED, WHITE]


@pytest.mark.parametrize(
    ("language", "mirror", "colors"),
    [("ar", "true", [WHITE, RED]), ("ar", "false", [RED, WHITE]), ("en", "true", [RED, WHITE])],
)
def test_a_group_can_mirror_for_a_right_to_left_language(draw, language, mirror, colors):
    child = "{type: rect, box: [0, 0, 5, 5], fill: red}"
    result = draw(
        f"- {{type: group, box: [10, 0, 30, 5], mirror: {mirror}, children: [{child}]}}",
        more=f"language: {language}",
        words=lambda game, _, findings: Translator(game, language, findings),
    )
    assert [result.color(x, 2) for x in (12, 38)] == colors


@pytest.mark.parametrize("kind", ["row", "column"])
def test_children_without_a_box_share_what_is_left(draw, kind):
    result = draw(f"""
        - type: {kind}
          box: [0, 0, 54, 54]
          gap: 2
          children:
            - {{type: rect, box: [0, 0, 10, 10], fill: red}}
            - {{type: rect, fill: lime, if: false}}
            - {{type: rect, fill: '{{{{ item }}}}', repeat: [blue, black]}}
    """)
    points = [(along, 5) if kind == "row" else (5, along) for along in (9, 11, 13, 31, 33, 53)]
    assert [result.color(*point) for point in points] == [RED, WHITE, BLUE, BLUE, WHITE, BLACK]


def test_a_row_centres_its_children_or_shrinks_them(draw):
    layout = """
        - type: row
          box: [10, 0, 40, 10]
          align: center
          children: [{type: rect, box: [0, 0, 10, 10], fill: red, repeat: n}]
    """
    result = draw(layout, "n\n2\n9")
    assert [result.color(x, 5, 0) for x in (19, 21, 39, 41)] == [WHITE, RED, RED, WHITE]
    assert [result.color(x, 5, 1) for x in (9, 11, 49, 51)] == [WHITE, RED, RED, WHITE]


def test_use_draws_a_layout_chosen_by_the_row(draw):
    files = {f"{name}.yaml": f"- {{type: rect, fill: {name}}}" for name in ("red", "blue")}
    result = draw(
        "- {type: use, layout: '{{ k }}.yaml', box: [0, 0, 9, 9]}", "k\nred\nblue", "", files
    )
    assert [result.color(5, 5, 0), result.color(5, 5, 1), result.color(10, 5)] == [RED, BLUE, WHITE]


def test_images_fit_or_cover(draw):
    layout = "- {type: image, src: a.png, box: [10, 10, 20, 20], fit: '{{ fit }}'}"
    result = draw(layout, "fit\ncontain\ncover", files={"a.png": png((400, 200))})
    assert [result.color(20, 12, 0), result.color(20, 12, 1)] == [WHITE, RED]
    assert [result.color(20, 20, 0), result.color(32, 20, 1)] == [RED, WHITE]


def test_icons_take_a_colour_and_stand_in_for_words(draw):
    square = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>'
    )
    layout = """
        - {type: icon, name: wood, color: red, box: [5, 50, 9, 9]}
        - {type: text, box: [5, 5, 50, 20], text: '**Wood** :wood: Wooden', markup: true, replace: {Wood: ':wood:', wood: ':wood:'}}
    """
    result = draw(layout, more="icons: {wood: w.svg}", files={"w.svg": square})
    assert (result.findings, result.color(9, 54), result.texts) == ([], RED, ["Wooden"])


def test_qr_modules(draw):
    result = draw("- {type: qr, data: hello, box: [0, 0, 58, 58]}")
    picture = result.picture()
    read = [
        [picture.getpixel((70 + 10 * x, 70 + 10 * y))[0] < 128 for x in range(21)]
        for y in range(21)
    ]
    assert read == [list(map(bool, line)) for line in segno.make_qr("hello").matrix]


def test_rule_text_on_a_piece(draw):
    layout = "- {type: text, box: [5, 5, 50, 20], message: true, text: '{n, plural, other {# go}}'}"
    assert draw(layout, more="params: {n: 3}").texts == ["3 go"]


def test_what_no_row_changes_is_drawn_once(draw):
    layout = """
        - {type: rect, fill: red}
        - {type: text, box: [5, 5, 50, 9], text: '{{ game.title }}'}
        - {type: text, box: [5, 20, 50, 9], text: '{{ name }}'}
    """
    first, second = draw(layout, "name\nOrc\nElf").pieces
    assert isinstance(first.front.children[0], Shared)
    assert first.front.children[0] is second.front.children[0]
    assert (first.id, second.id) == ("Orc", "Elf")


@pytest.mark.parametrize(
    ("element", "code", "hint"),
    [
        ("{type: rekt}", "bad-value", '"rect"'),
        ("{fill: red}", "bad-value", "rect"),
        ("just words", "bad-value", "type"),
        ("{type: rect, fil: red}", "unknown-key", '"fill"'),
        ("{type: rect, fill: rde}", "bad-value", '"red"'),
        ("{type: rect, fill: ff0000}", "bad-value", '"#ff0000"'),
        ("{type: rect, box: [1, 2, 3]}", "bad-value", "width"),
        ("{type: rect, box: [1, 2, -3, 4]}", "bad-value", "width"),
        ("{type: rect, box: [1, 2, wide, 4]}", "bad-value", "millimetres"),
        ("{type: rect, box: {x: 1}}", "bad-value", "[x, y, width, height]"),
        ("{type: rect, x: 1}", "unknown-key", "box: [x, y"),
        ("{type: rect, color: red}", "unknown-key", '"fill"'),
        ("{type: line, color: red}", "unknown-key", '"stroke"'),
        ("{type: line, width: 1}", "unknown-key", '"stroke_width"'),
        ("{type: icon, icon: star}", "unknown-key", '"name"'),
        ("{type: qr, url: a}", "unknown-key", '"data"'),
        ("{type: group, elements: []}", "unknown-key", '"children"'),
        ("{type: use, layout: badge, value: 1}", "unknown-key", "with: {value"),
        ("{type: use, layout: small.png}", "bad-value", "type: image"),
        ("{type: use, layout: none}", "missing-file", "[]"),
        ("{type: circle}", "bad-value", '"ellipse"'),
        ("{use: badge}", "bad-value", "type: use"),
        ("{type: text, text: a, valign: center}", "bad-value", '"middle"'),
        ("{type: rect, style: {fill: red}}", "bad-value", "styles"),
        ("{type: group, repeat: 4000, children: [{type: rect, repeat: 4000}]}", "limit", ""),
        ("{type: rect, repeat: 5000, if: 'range(40000)|sum < index'}", "limit", ""),
        ("{type: text, text: '{{ \"a \" * 24000 }}{{ \"a \" * 24000 }}'}", "limit", ""),
        ("{type: text, box: [5, 5, 50, 20], repeat: 3000, text: '{{ \"a \" * 20 }}'}", "limit", ""),
        ("{type: polygon, sides: 360, repeat: 700}", "limit", ""),
        ("{type: polygon, sides: 360, repeat: 700, box: [0, 0, '{{ index }}', 9]}", "limit", ""),
        ("{type: rect, style: nope}", "bad-value", "styles"),
        ("{type: rect, repeat: -1}", "bad-value", "whole number"),
        ("{type: rect, repeat: 99999999}", "limit", ""),
        ("{type: row, repeat: 4000, children: [{type: rect, repeat: 4000}]}", "limit", ""),
        ("{type: text}", "bad-value", "text"),
        ("{type: text, text: a, font: dispaly}", "bad-value", '"display"'),
        ("{type: polygon}", "bad-value", "points"),
        ("{type: line, points: [1, 2, 3]}", "bad-value", ""),
        ("{type: icon, name: haert}", "bad-value", '"heart"'),
        ("{type: image, src: no.png}", "missing-file", ""),
        ("{type: image, src: no.png, missing: placeholder}", "missing-picture", ""),
        ("{type: image, src: small.png, box: [0, 0, 50, 50]}", "low-resolution", "200 dpi"),
        ("{type: use, layout: nope}", "missing-file", ""),
        ("{type: group}", "bad-value", "children"),
        ("{type: text, box: [5, 5, 50, 9], text: a, size: 5}", "small-text", "6 pt"),
        ("{type: text, box: [1, 5, 50, 9], text: a}", "safe-area", "safe"),
        ("{type: text, box: [5, 5, 50, 5], text: a long long long long line, rotate: 90}", "safe-area", ""),
        ('{type: text, box: [5, 5, 50, 9], text: "\\U00013000"}', "missing-glyph", "font"),
    ],
)  # fmt: skip
def test_faults(draw, element, code, hint):
    findings = draw(f"- {element}", files={"small.png": png((99, 99))}).findings
    assert [(f.code, f.file, f.line) for f in findings] == [(code, "game.yaml", 7)]
    assert hint in findings[0].hint


@pytest.mark.parametrize("kind", ["group", "group, clip: true", "row", "use"])
def test_a_container_hands_its_bleed_down(draw, kind):
    key = "layout" if kind == "use" else "children"
    result = draw(f"- {{type: {kind}, bleed: true, {key}: [{{type: rect, fill: red}}]}}")
    assert (result.findings, result.color(-2, -2)) == ([], "#ff0000")


def test_a_blank_cell_in_a_box_counts_as_0(draw):
    result = draw('- {type: rect, box: ["{{ x }}", 0, 9, 9], fill: red}', "id,x\na,")
    assert (result.findings, result.color(1, 1)) == ([], "#ff0000")


def test_a_font_size_may_have_a_unit(draw):
    sizes = ("18", "18pt", "0.25in", "17")
    line = "- {type: text, box: [5, 5, 50, 20], text: Orc, size: '{{ size }}'}"
    result = draw(line, "\n".join(["size", *sizes]))
    assert [result.picture(page) == result.picture(0) for page in (1, 2, 3)] == [True, True, False]


def test_the_steps_of_one_row_do_not_count_against_the_next(draw):
    result = draw("- {type: rect, if: 'range(40000)|sum < n'}", "n\n" + "1\n" * 60)
    assert result.findings == []


def test_a_layout_that_uses_itself(draw):
    use = "- {type: use, layout: a.yaml}"
    (finding,) = draw(use, files={"a.yaml": use}).findings
    assert (finding.file, finding.message) == ("a.yaml", "this layout uses itself")


def test_layouts_that_multiply(draw):
    files = {f"{n}.yaml": f"- {{type: use, layout: {n + 1}.yaml}}\n" * 10 for n in range(9)}
    result = draw("- {type: use, layout: 0.yaml}", files={**files, "9.yaml": "[]"})
    assert result.codes == ["limit"]


def test_each_row_may_have_a_layout_of_its_own(draw):
    files = {f"{n}.yaml": "- {type: rect}\n" * 100 for n in range(60)}
    rows = "\n".join(["n", *map(str, range(60))])
    assert draw("- {type: use, layout: '{{ n }}.yaml'}", rows, files=files).findings == []


def test_a_front_s_elements_do_not_count_against_its_back(draw):
    layout = "{type: group, repeat: 3, children: [{type: rect, repeat: 4000, if: n}]}"
    assert draw(f"- {layout}", "n\n1", f"    back: [{layout}]").findings == []


def test_a_path_is_limited_before_it_is_read(draw):
    assert draw(f"- {{type: path, d: M0 0{'l1 1' * 130_000}}}").codes == ["limit"]


@pytest.mark.parametrize("truth", ["true", "on", "1"])
def test_rule_text_is_not_jinja_however_it_is_asked_for(draw, truth):
    layout = f"- {{type: text, box: [5, 5, 50, 20], message: {truth}, text: 'a {{{{ b'}}"
    assert draw(layout).texts == ["a { b"]


def test_a_qr_code_of_half_a_character(draw):
    assert draw("- {type: qr, data: \"{{ '%c' % 55296 }}\"}").findings == []


LONG = "word " * 200
CARD = """
    - {type: text, box: [5, 5, 50, 9], text: '{{ name }}'}
    - {type: text, box: [5, 20, 50, 12], text: '{{ text }}', min_size: 5}
"""


def test_overflow_names_the_row_and_its_cell(draw):
    result = draw(CARD, f"name,text\nElf,short\nOrc,{LONG}")
    (finding,) = (f for f in result.findings if f.severity == "error")
    assert (finding.code, finding.file, finding.line, finding.column) == (
        "text-overflow",
        "cards.csv",
        3,
        5,
    )
    assert '"Orc"' in finding.message
    assert "even at 5 pt" in finding.message


def test_a_draft_marks_overflow_and_goes_on(draw):
    result = draw(CARD, f"name,text\nOrc,{LONG}", draft=True)
    assert {f.severity for f in result.findings} == {"warning"}
    assert (255, 0, 128) in {color for _, color in result.picture().getcolors(10**6)}


def test_a_row_accepts_a_warning_for_itself_alone(draw):
    layout = "- {type: text, box: [5, 5, 50, 9], text: '{{ name }}', size: 5}"
    (finding,) = draw(layout, "name,accept\nElf,small-text\nOrc,").findings
    assert (finding.code, finding.line) == ("small-text", 3)


def test_a_bad_colour_is_blamed_on_its_cell(draw):
    (finding,) = draw("- {type: rect, fill: '{{ c }}'}", "n,c\n1,red\n2,rouge").findings
    assert (finding.file, finding.line, finding.column) == ("cards.csv", 3, 3)
