"""Translating a PDF in place. Each test draws its own PDF, and reads the kit back."""

import io
import random

import pikepdf
import polib
import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kitpress.importer.pages import read

SIZE = (300, 400)
FIRST = "Shuffle the cards and deal five to each player. Put the remaining cards face down in the middle."
FIRST_LINES = [
    "Shuffle the cards and deal five to each",
    "player. Put the remaining cards face",
    "down in the middle.",
]


def pdf(*pages, size=SIZE, **options):
    file = io.BytesIO()
    canvas = Canvas(file, size, **options)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def lines(canvas, x, y, texts):
    for number, text in enumerate(texts):
        canvas.drawString(x, y - 12 * number, text)


def runs(canvas, x, y, *parts):
    text = canvas.beginText(x, y)
    for font, color, words in parts:
        text.setFont(font, 10)
        text.setFillColor(color)
        text.textOut(words)
    canvas.drawText(text)
    canvas.setFillColor("black")
    canvas.setFont("Helvetica", 10)


def picture(canvas, *box, color="red"):
    canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), color)), *box)


def rules(canvas):
    canvas.setFont("Helvetica-Bold", 16)
    canvas.drawCentredString(150, 360, "Setting up")
    canvas.setFont("Helvetica", 10)
    lines(canvas, 30, 330, FIRST_LINES)
    picture(canvas, 30, 200, 240, 70)
    lines(canvas, 30, 170, ["1. Draw a card.", "2. Play a card."])
    canvas.drawString(145, 20, "7")


def edited(data, change):
    with pikepdf.open(io.BytesIO(data)) as document:
        change(document)
        document.save(file := io.BytesIO())
    return file.getvalue()


def rendered(data, page=0):
    with pypdfium2.PdfDocument(data) as document:
        return document[page].render(2).to_pil().convert("RGB")


def words(data, page=0):
    with pypdfium2.PdfDocument(data) as document:
        return " ".join(document[page].get_textpage().get_text_range().split())


def letters(data):
    """Returns each letter of the first page with its left, bottom, right and top."""
    with pypdfium2.PdfDocument(data) as document:
        text = document[0].get_textpage()
        found = (
            (text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())
        )
        return [(char, box) for char, box in found if char.strip()]


def differences(one, other):
    return sum(ImageChops.difference(one, other).convert("L").histogram()[16:])


class Imported:
    def __init__(self, run, folder, data):
        (folder / "rules.pdf").write_bytes(data)
        self.run, self.folder, self.game = run, folder, folder / "game"
        self.result = run("import", folder / "rules.pdf", "-o", self.game, "--language", "en")

    def elements(self, page=1):
        children = yaml.safe_load((self.game / f"pages/{page}.yaml").read_text("utf-8"))[0][
            "children"
        ]
        return [each.get("children", [each])[0] for each in children]

    def style(self, element):
        return yaml.safe_load((self.game / "game.yaml").read_text("utf-8"))["styles"][
            element["style"]
        ]

    def texts(self, page=1):
        return [each["text"] for each in self.elements(page)]

    def catalogue(self):
        assert self.run("translate", self.game, "fr").exit_code == 0
        return polib.pofile(str(self.game / "locales/fr.po"))

    def build(self, translations=None, *flags):
        language = "fr" if translations else "en"
        if translations:
            catalogue = self.catalogue()
            for entry in catalogue:
                entry.msgstr = translations.get(entry.msgid, "")
            catalogue.save()
        self.built = self.run(
            "build", self.game, "--lang", language, "-o", self.folder / "out", *flags
        )
        assert self.built.exit_code == 0, self.built.output
        self.out = self.folder / "out" / "game" / language
        return (self.out / "kit.pdf").read_bytes()


@pytest.fixture
def imported(run, tmp_path):
    return lambda data: Imported(run, tmp_path, data)


def test_the_source_language_has_the_same_pages_and_pixels(imported):
    def turned_and_cropped(document):
        document.pages[1].Rotate = 90
        document.pages[2].MediaBox = [0, 0, 500, 450]
        document.pages[2].CropBox = [10, 20, 410, 420]

    data = edited(pdf(rules, rules, rules), turned_and_cropped)
    game = imported(data)
    kit = game.build()
    assert [file.name for file in game.out.glob("*.pdf")] == ["kit.pdf"]
    with pypdfium2.PdfDocument(kit) as document:
        assert [page.get_size() for page in document] == [(300, 400), (400, 300), (400, 400)]
    for page in range(3):
        assert differences(rendered(data, page), rendered(kit, page)) == 0
        assert game.texts(page + 1) == ["Setting up", FIRST, "Draw a card.", "Play a card."]
    assert FIRST in words(kit)
    assert [e.msgid for e in game.catalogue() if e.msgctxt != "title"] == game.texts()
    kit = game.build({FIRST: "Battez les cartes."})
    assert [("Battez" in words(kit, n), "Shuffle" in words(kit, n)) for n in range(3)] == [
        (True, False)
    ] * 3


def test_a_translation_replaces_only_its_own_paragraph(imported):
    game = imported(data := pdf(rules))
    heading, body = game.elements()[:2]
    assert (heading["align"], body["align"]) == ("center", "left")
    assert (game.style(heading)["size"], game.style(heading)["bold"]) == (16, True)
    kit = game.build({FIRST: "Battez les cartes."})
    assert set(words(kit).split()) == {
        "Setting",
        "up",
        "1.",
        "2.",
        "Draw",
        "Play",
        "a",
        "card.",
        "7",
        "Battez",
        "les",
        "cartes.",
    }
    _, top, _, bottom = ImageChops.difference(rendered(data), rendered(kit)).getbbox()
    assert 2 * 60 < top < bottom < 2 * 98
    left, foot = next(box[:2] for char, box in letters(kit) if char == "B")
    assert (left, foot) == pytest.approx((30.8, 330), abs=0.5)


@pytest.mark.parametrize(("copies", "shrinks"), [(10, False), (26, True)])
def test_a_longer_translation_takes_room_then_shrinks_and_covers_no_picture(
    imported, copies, shrinks
):
    kit = imported(pdf(rules)).build({FIRST: "Battez les cartes. " * copies})
    capitals = [box for char, box in letters(kit) if char == "B"]
    assert len(capitals) == copies
    assert (capitals[0][3] - capitals[0][1] < 6.6) == shrinks
    assert 271 < min(box[1] for box in capitals) < 300


def test_columns_are_read_in_order_with_their_markup(imported):
    def draw(canvas):
        lines(canvas, 160, 330, ["The right column comes", "after the left one."])
        runs(
            canvas,
            20,
            330,
            ("Helvetica", "black", "Take "),
            ("Helvetica-Bold", "black", "two coins "),
            ("Helvetica", "black", "and a won-"),
        )
        runs(
            canvas,
            20,
            318,
            ("Helvetica", "black", "derful "),
            ("Helvetica-Oblique", "black", "card, "),
            ("Helvetica", "red", "or die"),
        )
        lines(canvas, 20, 290, ["Score {{ 2*3 }} points."])
        canvas.drawString(20, 360, "A heading that reaches across both of the columns")

    game = imported(pdf(draw))
    assert game.result.exit_code == 0, game.result.output
    assert game.texts() == [
        "A heading that reaches across both of the columns",
        "Take **two coins** and a wonderful *card,* [or die]{.color-1}",
        "Score {\u2060{ 2\\*3 }} points.",
        "The right column comes after the left one.",
    ]


@pytest.mark.parametrize("angle", [30, 90, 180, -115])
def test_turned_text_is_set_at_its_angle(imported, angle):
    def draw(canvas):
        canvas.translate(150, 200)
        canvas.rotate(angle)
        lines(canvas, -60, 0, ["Miss a turn and go back", "to the start of the track."])

    data = pdf(draw)
    kit = imported(data).build(
        {"Miss a turn and go back to the start of the track.": "Miss a turn and go home."}
    )
    assert "back" not in words(kit)
    for (char, box), (same, other) in zip(letters(data)[:14], letters(kit), strict=False):
        assert (char, box) == (same, pytest.approx(other, abs=1))


def test_a_form_on_two_cards_loses_its_words_only_where_they_are_replaced(imported):
    def draw(canvas):
        canvas.beginForm("card")
        canvas.setFont("Helvetica", 10)
        canvas.drawString(20, 20, "Hidden treasure")
        canvas.endForm()
        for _ in range(2):
            canvas.doForm("card")
            canvas.translate(0, 200)

    game = imported(pdf(draw))
    assert words(game.build({"Hidden treasure": "Trésor"})) == "Trésor Trésor"
    page = yaml.safe_load((path := game.game / "pages/1.yaml").read_text())
    del page[0]["children"][0]
    path.write_text(yaml.safe_dump(page))
    assert sorted(words(game.build({"Hidden treasure": "Trésor"})).split()) == [
        "Hidden",
        "Trésor",
        "treasure",
    ]


def test_an_underline_and_a_picture_in_a_sentence_go_with_it(imported):
    def draw(canvas):
        canvas.drawString(30, 300, "Pay one")
        picture(canvas, 70, 298, 10, 10)
        canvas.drawString(83, 300, "to the bank.")
        canvas.setStrokeColor("blue")
        canvas.line(83, 298.5, 130, 298.5)

    game = imported(pdf(draw))
    assert game.texts() == ["Pay one :symbol-1: to the bank."]
    kit = rendered(game.build({game.texts()[0]: ":symbol-1: pour la banque."}))
    red, green, blue = kit.split()
    assert ImageChops.subtract(red, green).getbbox()[2] < 2 * 45
    assert ImageChops.subtract(blue, green).getbbox() is None


def test_circled_numbers_stay_in_the_artwork(imported):
    def draw(canvas):
        for number, text in enumerate(["Draw a card.", "Play a card."]):
            runs(
                canvas,
                30,
                300 - 12 * number,
                ("ZapfDingbats", "black", "①②"[number]),
                ("Helvetica", "black", f" {text}"),
            )

    assert imported(pdf(draw)).texts() == ["Draw a card.", "Play a card."]


def test_hidden_layers_and_covered_words_stay_unseen(imported):
    def add_layer(document):
        layer = document.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="draft"))
        document.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        document.pages[0].Resources.Properties = {"/L": layer}
        document.pages[0].contents_add(
            b"/OC /L BDC 0 0 99 99 re f BT /F1 10 Tf 150 99 Td (Draft notes) Tj ET EMC"
        )

    def draw(canvas):
        canvas.drawString(40, 230, "Covered words")
        rules(canvas)

    game = imported(data := edited(pdf(draw), add_layer))
    assert game.texts() == ["Setting up", FIRST, "Draw a card.", "Play a card."]
    assert differences(rendered(data), rendered(game.build())) == 0


def test_nothing_that_acts_is_carried_over(imported):
    def add_actions(document):
        script = pikepdf.Dictionary(S=pikepdf.Name.JavaScript, JS="app.alert('marker')")
        document.Root.OpenAction = script
        document.attachments["marker.txt"] = b"marker"
        page = document.pages[0]
        page.AA = {"/O": script}
        stamp = document.make_stream(
            b"0 1 0 rg 0 0 1 1 re f",
            Subtype=pikepdf.Name.Form,
            BBox=[0, 0, 1, 1],
            AA={"/O": script},
        )
        page.Annots = [
            pikepdf.Dictionary(
                Subtype=pikepdf.Name.Stamp, F=4, Rect=[200, 50, 240, 90], A=script, AP={"/N": stamp}
            )
        ]
        for _, image in page.Resources.XObject.items():
            image.AF, image.Other = [document.attachments["marker.txt"].obj], script

    kit = imported(data := edited(pdf(rules), add_actions)).build()
    assert differences(rendered(data), rendered(kit)) == 0
    with pikepdf.open(io.BytesIO(kit)) as document:
        assert document.check_pdf_syntax() == []
        written = b"".join(
            each.unparse(resolved=True)
            if not isinstance(each, pikepdf.Stream)
            else each.stream_dict.unparse()
            for each in document.objects
        )
    assert b"/Image" in written
    assert not [
        key
        for key in (b"marker", b"/JavaScript", b"/Annot", b"/EmbeddedFile", b"/AA")
        if key in written
    ]


def test_pictures_and_grey_are_made_from_the_translated_page(imported):
    game, translation = imported(pdf(rules)), {FIRST: "Battez."}
    kit = rendered(game.build(translation, "--format", "pdf,svg,png", "--dpi", "144"))
    assert "<image" in next(game.out.glob("svg/*/*.svg")).read_text("utf-8")
    with Image.open(next(game.out.glob("png/**/*.png"))) as png:
        assert png.convert("L").crop((60, 148, 500, 200)).getextrema() == (255, 255)
    grey = rendered(game.build(translation, "--ink", "grey"))
    assert kit.getpixel((300, 330)) == (255, 0, 0)
    assert len(set(grey.getpixel((300, 330)))) == 1
    assert grey.convert("L").crop((60, 148, 500, 200)).getextrema() == (255, 255)


def encrypted(data, **keys):
    with pikepdf.open(io.BytesIO(data)) as document:
        document.save(file := io.BytesIO(), encryption=pikepdf.Encryption(owner="owner", **keys))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf(lambda canvas: picture(canvas, 0, 0, *SIZE)), "is a scan"),
        (lambda: pdf(lambda canvas: canvas.rect(9, 9, 9, 9)), "has no text"),
        (lambda: encrypted(pdf(rules), user="secret"), "locked with a password"),
        (
            lambda: encrypted(pdf(rules), allow=pikepdf.Permissions(extract=False)),
            "locked against copying",
        ),
        (lambda: pdf(rules)[:500], "damaged"),
        (lambda: b"", "damaged"),
        (
            lambda: pdf(*[lambda canvas: None] * (read.MAX_PAGES + 1)),
            "has 201 pages, and the limit is 200",
        ),
    ],
)
def test_a_file_that_cannot_be_translated_is_refused(imported, make, cause):
    game = imported(make())
    assert game.result.exit_code == 2
    assert cause in " ".join(game.result.output.split())
    assert not game.game.exists()


def test_an_encrypted_file_that_opens_and_may_be_copied_is_translated(imported):
    assert "Shuffle" not in words(imported(encrypted(pdf(rules))).build({FIRST: "Battez."}))


def test_a_scanned_page_among_others_is_named(imported):
    game = imported(pdf(rules, lambda canvas: picture(canvas, 0, 0, 290, 390)))
    assert game.result.exit_code == 0
    assert "on page 2, no text is found" in game.result.output


def page_game(game, data, children):
    page = {"type": "page", "src": "a.pdf#1", "children": children}
    component = {"size": "300pt x 400pt", "safe": 0, "front": [page]}
    keys = {
        "print": {"layout": "pages", "bleed": 0, "marks": "none", "format": "pdf"},
        "components": {"page": component},
    }
    return game(yaml.safe_dump(keys), {"a.pdf": data})


def test_a_box_that_replaces_nothing_is_reported(game, run):
    text = {"type": "text", "text": "Hello", "box": [5, 100, 30, 10], "replaces": [5, 100, 30, 10]}
    assert (
        "`replaces` finds no words"
        in run("check", page_game(game, pdf(rules), [text]), "--lang", "pseudo").output
    )


@pytest.mark.parametrize("seed", range(4))
def test_removing_any_word_leaves_the_others_where_they_were(game, run, tmp_path, seed):
    """The words share one string, with spacing and scaling, so each depends on those before it."""
    chance, line = random.Random(seed), ["alpha", "bravo", "charlie", "delta", "echo"]
    gone, spacing, gap, scale = (
        chance.randrange(4),
        chance.uniform(0, 1),
        chance.uniform(0, 6),
        chance.uniform(0.7, 1.2),
    )
    shown = f"BT /F1 10 Tf {spacing} Tc {gap} Tw {scale * 100} Tz 12 TL 20 312 Td ({' '.join(line)}) ' ( end) Tj ET"
    data = edited(
        pdf(lambda canvas: None), lambda document: document.pages[0].contents_add(shown.encode())
    )

    def width(text):
        return scale * (
            stringWidth(text, "Helvetica", 10) + spacing * len(text) + gap * text.count(" ")
        )

    box = [
        f"{side:.3f}pt"
        for side in (20 + width("".join(f"{w} " for w in line[:gone])), 92, width(line[gone]), 10)
    ]
    folder = page_game(
        game, data, [{"type": "text", "text": "zz", "box": [5, 100, 30, 10], "replaces": box}]
    )
    assert run("build", folder, "--lang", "pseudo", "-o", tmp_path / "out").exit_code == 0
    before, start = letters(data), len("".join(line[:gone]))
    del before[start : start + len(line[gone])]
    after = [
        each
        for each in letters(next(tmp_path.glob("out/*/*/kit.pdf")).read_bytes())
        if each[0] != "z"
    ]
    assert after == [(char, pytest.approx(box, abs=0.01)) for char, box in before]
