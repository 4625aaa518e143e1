"""Tests PDF files by reading them back with other libraries."""

import io
import pickle
import shutil
import subprocess

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageCms

from export.profiles import cmyk_profile
from export.rendering import halves, near, saved, typesetter
from kitpress.export import Encoder, write_pdf
from kitpress.findings import UsageError
from kitpress.scene import (
    WHITE,
    Box,
    Color,
    Gradient,
    Group,
    Matrix,
    Page,
    Picture,
    Shape,
    Shared,
    Size,
    Stroke,
    paths,
)  # fmt: skip
from kitpress.text import Style

CARD = Size(63.5, 88.9)
RED = Color(1, 0, 0)
FRAME = Shape(paths.rectangle(CARD.box.grown(3)), RED)
PHOTO = saved(halves("RGB", "red", "blue"), "JPEG")
SCRIPTS = {
    "en": "The official (fine) fjord \\ Łódź R&D",
    "el": "Καλημέρα κόσμε Привет мир",
    "ar": "يأخذ كل لاعب 12 بطاقة",
    "he": "קח 12 Gold עולם",
    "hi": "किताब पढ़ना क्षत्रिय",
    "th": "สวัสดีครับ น้ำ ผู้เล่น",
    "ja": "列車を32個取ります。",
}


def words(text, language="en", **style):
    return Group(tuple(typesetter(language).set(text, Style(**style)).nodes(3, 10)))


@pytest.fixture
def write(tmp_path):
    """Writes nodes or pages, and returns the file's bytes."""

    def written(*pages, encoder=None):
        pages = [page if isinstance(page, Page) else Page(page, CARD) for page in pages]
        path = tmp_path / "kit.pdf"
        write_pdf(path, iter(pages), encoder or Encoder(), title="Épée (列車)", language="fr")
        return path.read_bytes()

    return written


def opened(data):
    pdf = pikepdf.open(io.BytesIO(data), attempt_recovery=False)
    assert pdf.check_pdf_syntax() == []
    return pdf


def having(pdf, key, value):
    kinds = (pikepdf.Dictionary, pikepdf.Stream)
    return [o for o in pdf.objects if isinstance(o, kinds) and o.get(key) == value]


def text_of(data):
    with pypdfium2.PdfDocument(data) as document:
        return document[0].get_textpage().get_text_range()


@pytest.mark.parametrize("language", SCRIPTS)
def test_text_can_be_searched(write, language):
    found = text_of(write(words(SCRIPTS[language], language)))
    assert sorted(found.split()) == sorted(SCRIPTS[language].split())


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_poppler_finds_the_text_too(write):
    data = write(*(words(text, language) for language, text in SCRIPTS.items()))
    found = subprocess.run(
        ["pdftotext", "-enc", "UTF-8", "-", "-"], input=data, capture_output=True
    )
    assert all(word in found.stdout.decode() for word in " ".join(SCRIPTS.values()).split())


def test_a_halo_does_not_double_the_text(write):
    assert text_of(write(words("Old Town", halo=Stroke(WHITE, 1)))) == "Old Town"


def test_every_font_is_an_embedded_subset(write):
    pdf = opened(write(words("Go 列車", "ja")))
    descriptors = having(pdf, "/Type", "/FontDescriptor")
    programs = [d.get("/FontFile2") or d.FontFile3 for d in descriptors]
    assert len(programs) == len(having(pdf, "/Subtype", "/Type0")) == 2
    assert all(len(program.read_raw_bytes()) < 200_000 for program in programs)
    assert not having(pdf, "/Subtype", "/Type1")


def test_the_catalogue_and_boxes(write):
    trim = Box(10, 5, 25.4, 50.8)
    marks = ((0, "Règles"), (1, "列車"), (3, "Deep"))
    pdf = opened(
        write(Page(FRAME, CARD, marks, trim, trim.grown(1)), Page(FRAME, CARD, ((0, "B"),)))
    )
    assert (str(pdf.Root.Lang), str(pdf.docinfo.Title)) == ("fr", "Épée (列車)")
    assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    page = pdf.pages[0]
    assert list(page.MediaBox) == [0, 0, 180, 252]
    assert list(map(float, page.TrimBox)) == pytest.approx([28.346, 93.827, 100.346, 237.827])
    assert float(page.BleedBox[0]) == pytest.approx(25.512)
    with pdf.open_outline() as outline:
        first, second = outline.root
        assert (first.title, first.children[0].title) == ("Règles", "列車")
        assert first.children[0].children[0].title == "Deep"
        assert second.destination[0].objgen == pdf.pages[1].objgen


def test_shared_nodes_and_pictures_are_stored_once_and_jpeg_as_it_came(write):
    frame = Shared(FRAME)
    pdf = opened(write(*(Group((frame, Picture(PHOTO, Box(n, 0, 9, 9)))) for n in range(20))))
    assert len(having(pdf, "/Subtype", "/Form")) == 1
    assert [image.read_raw_bytes() for image in having(pdf, "/Subtype", "/Image")] == [PHOTO]


def test_a_file_holds_only_what_its_pages_use(write):
    encoder = Encoder()
    encoder.encode(Group((Picture(PHOTO, CARD.box), Shared(FRAME), words("bold", bold=True))))
    pdf = opened(write(encoder.encode(words("plain")), encoder=encoder))
    assert len(having(pdf, "/Subtype", "/Type0")) == 1
    assert not having(pdf, "/Subtype", "/Image") + having(pdf, "/Subtype", "/Form")


def test_bytes_do_not_depend_on_how_the_work_is_split(write):
    def card(text):
        return Group((Shared(FRAME), Picture(PHOTO, CARD.box), words(text, halo=Stroke(RED, 1))))

    texts = ["office", "a\u00a0b", "بيت ثابت", "(قح)", "a (b)"]
    main, workers = Encoder(), [Encoder(), Encoder()]
    faces = []
    for index, text in reversed(list(enumerate(texts))):
        faces.insert(0, workers[index % 2].encode(card(text)))
        main.merge(pickle.loads(pickle.dumps(workers[index % 2].new_resources())))
    assert write(*faces, encoder=main) == write(*map(card, texts))
    assert not workers[0].new_resources().objects


def test_the_date_is_fixed_and_the_id_follows_the_content(write, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    first, second = opened(write(words("a"))), opened(write(words("b")))
    assert first.trailer.ID[0] != second.trailer.ID[0]
    assert str(first.docinfo.CreationDate).startswith("D:20000101")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert str(opened(write(FRAME)).docinfo.ModDate).startswith("D:20231114221320")


@pytest.fixture
def press(tmp_path):
    (tmp_path / "press.icc").write_bytes(cmyk_profile())
    return Encoder(tmp_path / "press.icc")


def operators(pdf):
    streams = [*pdf.pages, *having(pdf, "/Subtype", "/Form")]
    return [
        (str(operator), list(operands))
        for stream in streams
        for operands, operator in pikepdf.parse_content_stream(stream)
    ]


def test_pdfx_is_cmyk_with_black_only_text(write, press):
    fade = Shape(FRAME.outline, Gradient(((0, RED), (1, WHITE)), (0, 0), (9, 0)))
    photos = (
        Picture(PHOTO, Box(0, 40, 60, 20)),
        Picture(saved(Image.new("RGB", (2, 2), "lime")), Box(0, 70, 60, 9)),
    )
    face = Group((Shared(fade), *photos, words("Ink", color=Color(0.13, 0.13, 0.15))))
    data = write(face, encoder=press)
    pdf = opened(data)
    assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.4", "PDF/X-1a:2003")
    assert {"/Title", "/CreationDate", "/ModDate", "/Trapped"} <= set(pdf.docinfo.keys())
    [intent] = pdf.Root.OutputIntents
    assert (intent.S, intent.DestOutputProfile.read_bytes()) == ("/GTS_PDFX", cmyk_profile())
    assert list(pdf.pages[0].TrimBox) == list(pdf.pages[0].MediaBox)
    assert b"DeviceRGB" not in data
    assert [inks for name, inks in operators(pdf) if name in ("k", "rg")] == [[0, 0, 0, 1]]
    with pypdfium2.PdfDocument(data) as document:
        image = document[0].render().to_pil().convert("RGB")
    strongest = [
        max(range(3), key=image.getpixel(at).__getitem__)
        for at in ((20, 140), (40, 210), (150, 140))
    ]
    assert strongest == [0, 1, 2]


@pytest.mark.parametrize("encoded_first", [True, False])
def test_pdfx_flattens_transparency_and_keeps_the_text_above_it(write, press, encoded_first):
    veil = Shared(Shape(paths.rectangle(Box(0, 40, 60, 20)), WHITE._replace(alpha=0.5)))
    face = Group((FRAME, Group((veil, words("Sharp")), Matrix.move(1, 1))))
    data = write(press.encode(face, CARD) if encoded_first else face, encoder=press)
    pdf = opened(data)
    assert not any(word in data for word in (b"/ca ", b"SMask", b"Transparency", b"DeviceRGB"))
    [flat] = having(pdf, "/Subtype", "/Image")
    assert flat.Width >= (63.5 + 6) / 25.4 * 300
    inks = pikepdf.PdfImage(flat).as_pil_image()
    assert near(inks.getpixel((inks.width // 2, inks.height * 55 // 100)), (0, 127, 127, 0), 25)
    assert text_of(data) == "Sharp"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        (b"not a profile", "not an ICC profile"),
        (cmyk_profile()[:400], "not an ICC profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "RGB, not CMYK"),
    ],
    ids=["missing", "junk", "truncated", "rgb"],
)
def test_a_bad_profile_is_a_usage_error(tmp_path, content, cause):
    if content:
        (tmp_path / "shop.icc").write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        Encoder(tmp_path / "shop.icc")
