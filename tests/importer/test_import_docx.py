"""`kitpress import` of Word files."""

import io
import random
import re
import zipfile
from xml.etree.ElementTree import fromstring

import pypdf
import pytest
import resvg_py
from PIL import Image

from kitpress.findings import Problem
from kitpress.importer.rules.docx.reader import read_docx

KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STYLES = """<w:styles><w:style w:styleId="U1"><w:name w:val="heading 1"/>
<w:rPr><w:sz w:val="32"/></w:rPr></w:style></w:styles>"""
NUMBERING = """<w:numbering><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2)"/></w:lvl>
</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"""
HEADING = '<w:pStyle w:val="U1"/>'
BODY = "Each player takes a spade, and digs until the worms run out."


def r(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def p(content, style=""):
    return f"<w:p><w:pPr>{style}</w:pPr>{content if '<' in content else r(content)}</w:p>"


def item(text, depth):
    return p(text, f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>')


def table(*rows):
    cells = ("".join(f"<w:tc>{p(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def drawing(content, place="inline", x=0):
    return (
        f'<w:r><w:drawing><wp:{place}><wp:extent cx="1080000" cy="540000"/><wp:positionH>'
        f"<wp:posOffset>{x * 36000}</wp:posOffset></wp:positionH>{content}</wp:{place}></w:drawing></w:r>"
    )


def picture(crop=""):
    return f'<pic:pic><a:blip r:embed="image"/><a:srcRect {crop}/></pic:pic>'


def docx(body, **more):
    art = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(art, "PNG")
    notes = f'<w:footnotes><w:footnote w:id="2">{p("Or a spoon.")}</w:footnote></w:footnotes>'
    parts = {"styles": STYLES, "numbering": NUMBERING, "footnotes": notes, **more}
    targets = {kind: f"{kind}.xml" for kind in parts} | {"image": "media/a.png"}

    def links(targets):
        each = (f'<R Id="{k}" Type="{KINDS}/{k}" Target="{to}"/>' for k, to in targets.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", links({"officeDocument": "word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", links(targets))
        archive.writestr("word/document.xml", f"<w:document><w:body>{body}</w:body></w:document>")
        archive.writestr("word/media/a.png", art.getvalue())
        for kind, xml in parts.items():
            archive.writestr(f"word/{kind}.xml", xml)
    return file.getvalue()


BOX = f"<wps:wsp><w:txbxContent>{p('Mind the roots.')}</w:txbxContent></wps:wsp>"
WHOLE = "".join(
    [
        p(r("Mole Hill", '<w:sz w:val="60"/>')),
        p('<w:bookmarkStart w:name="here"/>' + r("Setup"), HEADING),
        p(r(BODY) + '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        p(r("Digging", "<w:b/>")),
        item("Pay {G}.", 0) + item("Twice.", 1) + item("Dig.", 0),
        p(drawing(picture('l="50000"'), "anchor", 140) + r("Beside.") + drawing(picture())),
        p(
            f"<w:r><mc:AlternateContent><mc:Choice>{drawing(BOX)[5:-6]}</mc:Choice>"
            f"<mc:Fallback><w:pict>{BOX}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
        table([r("Tile", "<w:b/>"), r("Worth", "<w:b/>")], ["Clay|sand", "1"]),
        p(
            f"<w:del>{r('Old ')}</w:del><w:ins>{r('See ')}</w:ins>{r('secret', '<w:vanish/>')}"
            f'<w:hyperlink w:anchor="here">{r("Setup")}</w:hyperlink>{drawing("<wps:wsp/>")}'
        ),
    ]
)


def test_a_word_file_comes_through_whole(imported, tmp_path):
    result = imported({"mole.docx": docx(WHOLE, header=f"<w:hdr>{p('Draft 3')}</w:hdr>")})
    assert "title: Mole Hill" in (tmp_path / "made/game.yaml").read_text()
    assert (tmp_path / "made/rules.md").read_text().strip().split("\n\n") == [
        "## Setup {#section-1}",
        f"{BODY}[^1]",
        "### Digging",
        r"1. Pay \{G\}.",
        "   **a)** Twice.",
        "2. Dig.",
        "![](pictures/a.png){width=30mm float=right}",
        "Beside.![](pictures/a-2.png){width=30mm}",
        "> Mind the roots.",
        "| **Tile** | **Worth** |\n| --- | --- |\n| Clay\\|sand | 1 |",
        "See [Setup](#section-1)",
        "[^1]: Or a spoon.",
    ]
    with Image.open(tmp_path / "made/pictures/a.png") as cropped:
        assert cropped.size == (20, 20)
    for said in (
        '1 drawn shape, such as arrows and boxes, near "See Setup"',
        "1 piece of hidden text",
        'page header, "Draft 3"',
    ):
        assert said in result.output


def test_typed_contents_bullets_and_columns_become_real_ones():
    names = ["Goal", "Setup", "Play", "End"]
    contents = "".join(p(f"{name}....{page}") for page, name in enumerate(names))
    sections = "".join(p(name, HEADING) + p(BODY) for name in names)
    rest = p("• Dig") + p("• Rest") + p("Clay\t1") + p("Sand\t2")
    markdown = read_docx(docx(contents + sections + rest), "a.docx").markdown
    assert markdown.startswith("```kitpress\ncontents: true\n```\n\n## Goal")
    assert markdown.endswith(
        "- Dig\n- Rest\n\n|  |  |\n| --- | --- |\n| Clay | 1 |\n| Sand | 2 |\n"
    )


@pytest.mark.parametrize(
    ("body", "more", "code"),
    [
        ("<w:p/>" * 1_000_001, {}, "limit"),
        ("<w:sdt>" * 200 + "</w:sdt>" * 200, {}, "limit"),
        (" " * 65 * 1024 * 1024, {}, "limit"),
        (p("a"), {"styles": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "syntax"),
    ],
    ids=["many", "deep", "large", "entities"],
)
def test_a_word_file_is_bounded(body, more, code):
    with pytest.raises(Problem) as raised:
        read_docx(docx(body, **more), "a.docx")
    assert raised.value.code == code


def test_odd_values_give_rules_or_a_message():
    chance, pieces, read = random.Random(1), WHOLE.split('"'), 0
    for _ in range(150):
        damaged = list(pieces)
        for _ in range(3):
            place = chance.randrange(1, len(pieces), 2)
            damaged[place] = chance.choice(["", "-5", "0", "nan", "1e99", "99999999", "x"])
        try:
            read += BODY in read_docx(docx('"'.join(damaged)), "a.docx").markdown
        except Problem:
            continue
    assert read > 140


def test_a_list_of_phases_is_no_contents_and_a_first_section_no_title():
    phases = ["Move", "Dig", "Eat", "Rest"]
    opening = p("Mole rules", HEADING) + p("A round has four phases:")
    sections = "".join(p(name, HEADING) + p(BODY) for name in phases)
    rules = read_docx(docx(opening + "".join(p(f"-{n}") for n in phases) + sections), "a.docx")
    assert not rules.title
    assert "## Mole rules\n\nA round has four phases:\n\n- Move\n- Dig\n- Eat\n" in rules.markdown


def test_an_imported_word_file_prints_all_its_words(imported, run, tmp_path):
    imported({"mole.docx": docx(WHOLE)})
    assert "no findings" in run("build", tmp_path / "made", "-o", tmp_path / "out").output
    [page] = pypdf.PdfReader(tmp_path / "out/made/en/rules.pdf").pages
    text = " ".join(page.extract_text().split())
    for words in ("Pay {G}.", "a) Twice.", "Mind the roots.", "Clay|sand", "Or a spoon."):
        assert words in text
    assert len(page.images) == 2


def test_a_drop_cap_joins_its_word():
    cap = p(r("D", '<w:sz w:val="120"/>'), '<w:framePr w:dropCap="drop"/>')
    assert read_docx(docx(cap + p("ig deep.")), "a.docx").markdown == "Dig deep.\n"


def mm(**sides):
    return " ".join(f'{key}="{round(side * 36000)}"' for key, side in sides.items())


def placed(content, width, height, x=None, y=0):
    """A drawing in the line, or one that floats at `x`, `y` from its paragraph."""
    tag, axes = ("inline", {}) if x is None else ("anchor", {"H": x, "V": y})
    place = "".join(
        f"<wp:position{axis}><wp:posOffset>{at * 36000}</wp:posOffset></wp:position{axis}>"
        for axis, at in axes.items()
    )
    size = f"<wp:extent {mm(cx=width, cy=height)}/>"
    return f"<w:r><w:drawing><wp:{tag}>{size}{place}{content}</wp:{tag}></w:drawing></w:r>"


def shape(kind, place="<a:xfrm/>", text=""):
    box = f"<w:txbxContent>{p(text)}</w:txbxContent>" if text else ""
    fill = '<a:solidFill><a:srgbClr val="0000FF"/></a:solidFill>'
    return f'<wps:wsp><s:spPr>{place}<a:prstGeom prst="{kind}"/>{fill}</s:spPr>{box}</wps:wsp>'


def pixels_of(svg):
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), width=406, dpi=96)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def test_an_arrow_is_drawn_where_it_floats_over_a_picture():
    # The text is 159.2 mm wide. Centred, with a tab to 50.8 mm, the second picture is at 85 mm.
    two = placed(picture(), 40, 20) + "<w:r><w:tab/></w:r>" + placed(picture(), 40, 20)
    arrow = placed(shape("rightArrow"), 20, 10, x=105, y=10)
    rules = read_docx(docx(p(BODY) + p(arrow + two, '<w:jc w:val="center"/>')), "a.docx")
    assert rules.warnings == []
    assert re.findall(r"pictures/([\w.]+)", rules.markdown) == ["a.png", "diagram.svg"]
    image, red, blue = pixels_of(rules.pictures["pictures/diagram.svg"]), (255, 0, 0), (0, 0, 255)
    spots = {(15, 15): red, (25, 15): blue, (25, 11): red, (35.5, 12): blue, (25, 5): red}
    assert {at: image.getpixel((3 + at[0] * 10, 3 + at[1] * 10)) for at in spots} == spots


def test_a_group_is_one_picture_with_its_labels_and_its_long_texts_stay_text():
    def at(x, more=""):
        return f"<a:xfrm {more}><a:off {mm(x=x, y=0)}/><a:ext {mm(cx=1, cy=1)}/></a:xfrm>"

    frame = f"<g:grpSpPr><a:xfrm><a:chExt {mm(cx=4, cy=1)}/></a:xfrm></g:grpSpPr>"
    parts = [
        shape("rtTriangle", at(0, 'flipH="1"')),
        shape("ellipse", at(1), "A&amp;B"),
        shape("rect", at(2), "Dig here when it rains."),
        shape("cloud", at(3)),
    ]
    group = placed(f"<g:wgp>{frame}{''.join(parts)}</g:wgp>", 40, 10)
    rules = read_docx(docx(p(BODY) + p(group)), "a.docx")
    svg = rules.pictures["pictures/diagram.svg"]
    assert [pixels_of(svg).getpixel((x, 40))[2] for x in (20, 95)] == [0, 255]
    assert (b">A&amp;B<" in svg, "A&B" in rules.markdown) == (True, False)
    assert "> Dig here when it rains." in rules.markdown
    assert "1 drawn shape," in rules.warnings[0].message


def test_shapes_of_any_size_give_a_sound_picture():
    chance, figures = random.Random(3), (0, -5, 1, 20, 9999)
    kinds = ("upDownArrow", "bentUpArrow", "line", "roundRect", "hexagon", "bentConnector3")
    for _ in range(60):
        size = chance.choices(figures, k=2)
        body = p(placed(shape(chance.choice(kinds)), *size, x=1) + placed(picture(), 30, 30))
        body += p(placed(shape(chance.choice(kinds)), *size))
        for name, data in read_docx(docx(p(BODY) + body), "a.docx").pictures.items():
            if name.endswith(".svg"):
                assert min(map(float, fromstring(data).get("viewBox").split()[2:])) > 0


def test_a_point_more_is_no_level_and_a_centred_heading_is_higher():
    def heading(text, size=28, style=""):
        return p(r(text, f'<w:b/><w:sz w:val="{size}"/>'), style) + p(BODY)

    body = heading("Play", style='<w:jc w:val="center"/>') + heading("Dig") + heading("Rest", 30)
    lines = read_docx(docx(p(BODY) + body), "a.docx").markdown.splitlines()
    assert [line for line in lines if line[:1] == "#"] == ["## Play", "### Dig", "### Rest"]


def test_rules_of_many_pictures_have_one_column_and_keep_their_captions(run, tmp_path):
    figures = (p(r(f"Move {n}", "<w:i/>")) + p(placed(picture(), 60, 30)) for n in range(9))
    (tmp_path / "a.docx").write_bytes(docx(p(f"{BODY} {BODY}") + "".join(figures)))
    assert run("import", tmp_path / "a.docx", "-o", tmp_path / "made").exit_code == 0
    assert run("build", tmp_path / "made", "-o", tmp_path).exit_code == 0
    pages = pypdf.PdfReader(tmp_path / "made/en/rules.pdf").pages
    assert f"{BODY} Each" in pages[0].extract_text()
    assert "| *Move 8* |\n| ![](" in (tmp_path / "made/rules.md").read_text()


def test_an_item_in_capitals_stays_in_its_list():
    body = p(BODY) + item("Dig", 0) + item("NATO", 0) + item("Rest", 0) + p(BODY)
    assert "1. Dig\n2. NATO\n3. Rest" in read_docx(docx(body), "a.docx").markdown
