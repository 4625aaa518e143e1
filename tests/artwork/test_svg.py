"""Tests how SVG files are read, drawn and refused."""

from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from export.rendering import by_pdfium, by_resvg, difference, halves, near, saved, typesetter
from kitpress.artwork import ImageCache, parse_path
from kitpress.artwork.svg.file import SvgFile
from kitpress.content import Folder
from kitpress.export import Encoder
from kitpress.export.svg import to_svg
from kitpress.findings import Origin, Problem
from kitpress.scene import Box, Color, GlyphRun, Group, Picture, Shared
from kitpress.text import Typesetter

AT = Origin("game.yaml", 4, 2)
BOX = Box(0, 0, 25.4, 25.4)
PNG = saved(halves("RGB", "red", "blue", (200, 100)))
EMBEDDED = "data:image/png;base64," + b64encode(PNG).decode()
STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue;stop-opacity:.5"/>'
RECT = '<rect x="10" y="10" width="80" height="60"'


def svg(body, root='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {root}>{body}</svg>"


def leaves(node):
    if isinstance(node, Group):
        return [leaf for child in node.children for leaf in leaves(child)]
    return leaves(node.node) if isinstance(node, Shared) else [node]


def render(pictures, name="a.svg", tint=None):
    return by_pdfium(pictures.place(name, AT, BOX, tint=tint).node, BOX, (300, 300))


VECTORS = {
    "nothing-lengths": '<ellipse cx="50" cy="50" rx="-9" ry="20"/>'
    f'{RECT} fill="none" stroke="red" stroke-width="10" stroke-dasharray="0 20"/>',
    "shapes": f'{RECT} rx="30" ry="10"/><circle cx="50%" cy="80" r="4mm" fill="teal"/>'
    '<ellipse cx="20" cy="85" rx="15" ry="6" fill="#f008"/><line x2="99" y2="99" stroke="red"/>'
    '<polygon points="70,75 95,75 80-5" fill="hsl(120,80%,40%)"/>',
    "curves": '<path d="M10,10c20-9 30 9 20 20s30 20 40-9Q95 40 80 60t-30 9T9 80zm9 9h9v9H9z"'
    ' fill-rule="evenodd" fill="rgb(80%,50%,0%)" stroke="#000"/>',
    "arcs": '<path d="M20 50a20 10 30 1140 0A5 5 0 0 0 90 60a30 20 0 01-40 30 9 20 0 1 0-20-9z"/>',
    "transforms": '<g transform="translate(50) rotate(30 0 50) scale(.5,.7)">'
    f'{RECT} transform="skewX(20)skewY(-9), matrix(1 0 0 1 -30 9)"/></g>',
    "strokes": '<polyline points="10,80 30,30 40,80 90,40" fill="none" stroke="blue"'
    ' stroke-width="6" stroke-dasharray="20,9 3" stroke-dashoffset="-7" stroke-linecap="round"/>'
    '<path d="M60 90l8-30 8 30" stroke="red" stroke-width="8" stroke-miterlimit="10"'
    ' paint-order="stroke"/>',
    "use": '<defs><circle id="c" r="9"/><symbol id="s" viewBox="0 0 10 5"><rect width="20"'
    ' height="5"/></symbol></defs><use href="#c" x="20" y="20" fill="red"/><use href="#none"/>'
    '<use xlink:href="#c" x="9" transform="translate(50 20)"/>'
    '<use href="#s" y="40" width="60" height="50" fill="green"/>',
    "viewports": '<svg x="9" y="9" width="80" height="30" viewBox="0 0 10 10"'
    ' preserveAspectRatio="xMaxYMax slice"><circle cx="5" cy="5" r="5"/></svg>',
    "css": "<style>/* c */ @font-face{src:url(x)} rect{fill:red} .a,.z{fill:blue} g .a.b{fill:lime}"
    " #i{fill:gold!important}</style>"
    '<rect width="20" height="90" fill="pink"/><rect class="a b" x="20" width="20" height="90"/>'
    '<g><rect class="a b" x="40" width="20" height="90"/></g>'
    '<rect class="a" x="60" width="20" height="90" style="fill: teal"/>'
    '<rect id="i" x="80" width="20" height="90" style="fill:teal"/>',
    "inheritance": f'<g color="red" fill="currentColor" opacity=".5">{RECT}/>'
    '<circle cx="50" cy="70" r="20" color="blue" fill="currentColor" opacity=".7"/></g>'
    f'{RECT} display="none"/><g visibility="hidden">{RECT}/></g>',
    "linear": f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" href="#a"'
    ' gradientTransform="rotate(50)"/><path d="M9 50C9-40 90 140 90 50z" fill="url(#b)"/>',
    "radial": f'<radialGradient id="a" gradientUnits="userSpaceOnUse" r="30" fx="40">{STOPS}'
    f'</radialGradient>{RECT} fill="url(\'#a\')" fill-opacity=".8"/>',
    "clips": '<clipPath id="a" transform="scale(2)"><circle cx="9" cy="9" r="8"/><use href="#r"/>'
    '</clipPath><defs><rect id="r" x="30" width="9" height="30"/></defs>'
    f'<g clip-path="url(#a)">{RECT}/></g><clipPath id="b" clipPathUnits="objectBoundingBox">'
    '<circle r="1"/></clipPath><rect y="70" width="90" height="25" clip-path="url(#b)"/>',
    "selector": f"<style>svg > rect{{fill:red}}</style>{RECT}/>",
    "odd value": f'{RECT} fill="red" stroke="blue" stroke-opacity="null"/>',
    "switch": '<switch><foreignObject requiredExtensions="x">Hi</foreignObject>'
    f'{RECT} fill="red"/>{RECT}/></switch>',
}
PIXELS = {
    "mask": f'<mask id="m"><circle cx="50" cy="40" r="25" fill="#fff"/></mask>{RECT} mask="url(#m)"/>',
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    f'<circle cx="9" cy="9" r="7" fill="red"/></pattern>{RECT} fill="url(#p)"/>',
    "filter": f'<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>{RECT} filter="url(#f)"/>',
    "marker": '<marker id="m" overflow="visible"><circle r="9"/></marker>'
    '<path d="M20 20L80 70" stroke="red" style="marker-end:url(#m)"/>',
    "gradient stroke": f'<linearGradient id="a">{STOPS}</linearGradient>'
    f'{RECT} stroke="url(#a)" stroke-width="9"/>',
    "overlapping clips": '<clipPath id="a"><circle r="50"/><path d="M0 0v90h40z"/></clipPath>'
    f'{RECT} clip-path="url(#a)"/>',
}


@pytest.mark.parametrize("name", [*VECTORS, *PIXELS])
def test_a_drawing_looks_as_resvg_draws_it(image_cache, name):
    source = svg((VECTORS | PIXELS)[name])
    pictures = image_cache({"a.svg": source})
    placed = pictures.place("a.svg", AT, BOX)
    assert placed.dpi is None
    assert any(isinstance(leaf, Picture) for leaf in leaves(placed.node)) == (name in PIXELS)
    assert difference(render(pictures), by_resvg(source, 300)) < 30


@pytest.mark.parametrize(
    ("root", "size"),
    [
        ('width="2in" height="30mm" viewBox="0 0 1 1"', (50.8, 30)),
        ('width="100%" height="100%" viewBox="5 5 96 48"', (25.4, 12.7)),
        ('height="10mm" viewBox="0,0,3,1"', (30, 10)),
        ('width="auto" viewBox="0 0 0 0"', (79.375, 39.6875)),
    ],
)
def test_natural_size(image_cache, root, size):
    assert image_cache({"a.svg": svg("", root)}).drawing("a.svg", AT).size == pytest.approx(size)


@pytest.mark.parametrize("extra", ["", '<g mask="url(#none)"/>'])
def test_tint_replaces_colours_and_keeps_opacity(image_cache, extra):
    pictures = image_cache({"a.svg": svg(f'{RECT} fill="red" fill-opacity=".5"/>{extra}')})
    image = render(pictures, tint=Color(0, 0, 1))
    assert near(image.getpixel((150, 150)), (127, 127, 255))
    assert image.getpixel((150, 280)) == (255, 255, 255)


def test_text_is_set_in_our_fonts(image_cache):
    body = (
        '<text x="50" y="40" font-size="20" text-anchor="middle" font-family="Nope, Fredoka">\n'
        ' R&amp;D <tspan font-weight="bold" fill="red">now</tspan>'
        '<tspan x="50" dy="1.5em" font-size="50%">列車</tspan></text>'
    )
    first, bold, last = leaves(image_cache({"a.svg": svg(body)}).drawing("a.svg", AT).node)
    assert ["".join(word.text for word in run.words) for run in (first, bold, last)] == [
        "R&D ",
        "now",
        "列車",
    ]
    assert "Fredoka" in first.words[0].font.path
    assert (bold.color, bold.words[0].font.axes) == (Color(1, 0, 0), (("wght", 700),))
    assert (first.y, first.size, last.x, last.y) == pytest.approx((40, 20, 40, 55))


@pytest.mark.parametrize("words", ["Town", "列車", "كتاب جديد"])
def test_rasterised_text_has_the_same_font_and_place(image_cache, words):
    text = f'<text x="5" y="50" font-size="22" style="font-family:display">{words}</text>'
    pictures = image_cache({"a.svg": svg(text), "b.svg": svg(text + '<g mask="url(#none)"/>')})
    assert isinstance(leaves(pictures.drawing("a.svg", AT).node)[0], GlyphRun)
    assert difference(render(pictures), render(pictures, "b.svg"), cell=20) < 40


def as_vectors_and_pixels(game, text, fonts):
    files = {"a.svg": svg(text), "b.svg": svg(text + '<g mask="url(#none)"/>')}
    pictures = ImageCache(Folder(game("", files)), Typesetter("en", fonts, lambda *_: None))
    assert isinstance(leaves(pictures.drawing("a.svg", AT).node)[0], GlyphRun)
    return render(pictures), render(pictures, "b.svg")


def test_rasterised_text_keeps_its_font_for_a_script_that_the_body_font_lacks(game):
    text = '<text x="5" y="50" font-size="40" font-family="Rubik">שלום</text>'
    assert difference(*as_vectors_and_pixels(game, text, {"rubik": "rubik"})) < 45


@pytest.mark.parametrize("baseline", ["middle", "central", "hanging"])
def test_a_baseline_follows_the_font(game, baseline):
    keys = f'font-size="60" font-family="Crimson" dominant-baseline="{baseline}"'
    text = f'<text y="40" {keys}>TE</text>'
    assert difference(*as_vectors_and_pixels(game, text, {"crimson": "crimson-pro"})) < 45


@pytest.mark.parametrize("join", ["miter", "round", "bevel"])
def test_the_outline_of_a_text_has_its_join(game, join):
    keys = f'stroke="red" stroke-width="14" stroke-linejoin="{join}" paint-order="stroke"'
    text = f'<text x="20" y="70" font-size="60" {keys}>T</text>'
    assert difference(*as_vectors_and_pixels(game, text, {})) < 45


@pytest.mark.parametrize("extra", ["", '<g mask="url(#none)"/>'])
@pytest.mark.parametrize("href", [EMBEDDED, "../my%20photo.png", "inner.svg"], ids=range(3))
def test_pictures_within_a_drawing(image_cache, href, extra):
    inner = svg(f'<image width="2" height="1" href="{EMBEDDED}"/>', 'viewBox="0 0 2 1"')
    body = f'<image width="100" height="100" xlink:href="{href}"/>{extra}'
    pictures = image_cache({"art/a.svg": svg(body), "art/inner.svg": inner, "my photo.png": PNG})
    image = render(pictures, "art/a.svg")
    seen = [image.getpixel(at) for at in ((50, 150), (250, 150), (50, 30))]
    assert seen == [(255, 0, 0), (0, 0, 255), (255, 255, 255)]


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}" width="9" height="9"/>',
        '<g mask="url(#m)"/><image href="{}" width="9" height="9"/>',
        f'<filter id="f"><feImage href="{{}}"/></filter>{RECT} filter="url(#f)"/>',
        '<use href="{}#a"/>',
    ],
)
def test_no_reference_leaves_the_folder(image_cache, tmp_path, body):
    (outside := tmp_path / "outside.png").write_bytes(PNG)
    for href in ("../outside.png", "%2e%2e/outside.png", outside.as_posix(), outside.as_uri()):
        with pytest.raises(Problem, match=r"outside|another file"):
            image_cache({"a.svg": svg(body.format(href))}).drawing("a.svg", AT)


def doubling(levels):
    uses = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(levels))
    return svg('<rect id="g0" width="1" height="1"/>' + "".join(uses))


FAULTS = {
    "unclosed": (svg("\n<g>"), "syntax", "line 2"),
    "html": ("<html/>", "bad-value", "not an SVG"),
    "encoding": ('<?xml version="1.0" encoding="x"?><svg/>', "syntax", "encoding"),
    "path": (svg('\n\n<path d="M0 0L5"/>'), "syntax", "a.svg, line 3"),
    "circular use": (svg('<g id="a"><use href="#a"/></g>'), "bad-value", "back to itself"),
    "exploding use": (doubling(25), "limit", "repeat or nest"),
    "deep": (svg("<g>" * 5000 + "</g>" * 5000), "limit", "nests"),
    "laughs": ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg/>', "limit", "expand"),
    "external": ('<!DOCTYPE svg [<!ENTITY a SYSTEM "game.yaml">]><svg/>', "bad-value", "entity"),
    "itself": (
        svg('<image href="a.svg" width="1" height="1"/>'),
        "limit",
        "nested more than 3 deep",
    ),
    "no picture": (svg('<image href="b.png"/>'), "missing-file", "b.png"),
    "foreign": (svg("<foreignObject><p>Hi</p></foreignObject>"), "bad-value", "foreignObject"),
    "flowed": (svg("<flowRoot><flowPara>Hi</flowPara></flowRoot>"), "bad-value", "flowRoot"),
    "scripts": (svg('<text mask="url(#m)">Go كتاب</text>'), "bad-value", "mixed scripts"),
    "glyph": (svg("<text>\U00013000</text>"), "missing-glyph", "\U00013000"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(image_cache, name):
    source, code, cause = FAULTS[name]
    with pytest.raises(Problem) as raised:
        image_cache({"a.svg": source}).drawing("a.svg", AT)
    assert (raised.value.code, raised.value.at) == (code, AT)
    assert cause in raised.value.message
    assert raised.value.hint


def test_drawings_within_a_drawing_count_towards_its_elements(image_cache, monkeypatch):
    monkeypatch.setattr("kitpress.artwork.svg.raster.MAX_ELEMENTS", 1000)
    files = {"a.svg": svg('<image href="b.svg"/>' * 20), "b.svg": svg("<g/>" * 100)}
    with pytest.raises(Problem, match="over 1,000 elements"):
        image_cache(files).drawing("a.svg", AT)


def test_a_file_as_illustrator_writes_it(image_cache):
    source = (
        '<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN"'
        ' "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st "fill:red;">]>'
        f'<svg xmlns="&ns;" xmlns:i="i" i:x="1" viewBox="0 0 100 100"><i:pgf>x</i:pgf>'
        f'{RECT} style="&st;"/></svg>'
    )
    assert render(image_cache({"a.svg": source.encode("utf-16")})).getpixel((150, 150)) == (
        255,
        0,
        0,
    )


def test_the_deepest_drawing_allowed_can_be_exported(image_cache):
    uses = (f'<use id="u{n + 1}" href="#u{n}" x="0.1" opacity=".99"/>' for n in range(57))
    source = svg(
        f'<defs><rect id="u0" width="9" height="9"/>{"".join(uses)}</defs><use href="#u57"/>'
    )
    node = image_cache({"a.svg": source}).drawing("a.svg", AT).node
    assert Encoder().encode(node).resources
    assert to_svg(node, BOX).count("<use") == 59


def test_path_data():
    assert parse_path("m1,1 2-2.5.5.5zl1e1 0") == (
        ("M", (1, 1)), ("L", (3, -1.5)), ("L", (3.5, -1)), ("Z", ()), ("M", (1, 1)), ("L", (11, 1)),
    )  # fmt: skip
    for bad in ("L1 1", "1 1", "M0 0 X", "M0", "M0 0Z5", "M1e99 0", "M0 0A1 1 0 2 0 1 1"):
        with pytest.raises(Problem):
            parse_path(bad)


JUNK = [
    "",
    "0",
    "-1",
    "1e-300",
    "9e6",
    "1e999",
    "nan",
    "%",
    "none",
    "url(#a)",
    "#",
    '"',
    "<",
    "9 9",
]
WORDS = '<text x="1" y="9" font-size="9" stroke-width="2">a<tspan dy="1em">b</tspan></text>'
IMAGE = f'<image x="1" width="9" height="9" href="{EMBEDDED}"/>'


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from([*VECTORS.values(), WORDS, IMAGE]), st.data())
def test_a_damaged_drawing_prints_or_is_a_problem(body, data):
    parts = svg(body).split('"')
    for _ in range(2):
        index = 2 * data.draw(st.integers(2, len(parts) // 2 - 1)) + 1
        kept = data.draw(st.integers(0, len(parts[index])))
        parts[index] = parts[index][:kept] + data.draw(st.sampled_from(JUNK))

    def read(name):
        raise Problem("missing-file", name, "add it")

    with pytest.MonkeyPatch.context() as patch:
        # resvg starts a process each time, and has its own tests.
        patch.setattr("kitpress.artwork.svg.raster.Rasteriser.render", lambda *_: PNG)
        try:
            node = SvgFile("a.svg", '"'.join(parts).encode(), read, SETTER).drawn(1, None).node
        except Problem as problem:
            assert problem.hint
        else:
            assert by_pdfium(node, BOX, (20, 20)).size == (20, 20)
            assert "nan" not in to_svg(node, BOX).partition("base64")[0]


SETTER = typesetter()


def test_a_drawing_that_takes_too_long_is_stopped(image_cache, monkeypatch):
    monkeypatch.setattr("kitpress.artwork.isolated._SECONDS", 0)
    with pytest.raises(Problem, match="takes over"):
        image_cache({"a.svg": svg(PIXELS["filter"])}).drawing("a.svg", AT)


def test_path_data_is_limited_before_it_is_read(game, run):
    path = f'<path d="M0 0{"l1 1" * 1_000_000}"/>'
    layout = "components: {a: {size: poker, front: [{type: image, src: a.svg}]}}"
    folder = game(layout, {"a.svg": f'<svg xmlns="http://www.w3.org/2000/svg">{path * 3}</svg>'})
    assert "error[limit]" in run("check", folder).stdout
