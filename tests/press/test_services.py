"""Tests the output for print services, shops and virtual tables."""

import csv
import json
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from export.profiles import cmyk_profile
from press.paper import MM, build, component, picture, sizes, triangles, yaml

PROFILE = Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
FACE = "[{type: rect, fill: '{{ color }}', bleed: true}]"
BACK = "[{type: rect, fill: black, bleed: true}]"


def cards(size, rows="[{id: a, color: red}]", more=""):
    return f"{{size: {size}, rows: {rows}, front: {FACE}, back: {BACK}, {more}}}"


def opened(path):
    with Image.open(path) as image:
        return image.copy()


@pytest.mark.parametrize(
    ("size", "options", "pixels"),
    [
        ("poker", {"format": "png"}, (750, 1050)),
        ("poker", {"format": "png", "dpi": 100}, (250, 350)),
        ("poker", {"format": "png", "dpi": 80, "bleed": "0.125in"}, (220, 300)),
        ("poker", {"preset": "thegamecrafter"}, (825, 1125)),
        ("poker landscape", {"preset": "thegamecrafter"}, (825, 1125)),
        ("bridge", {"preset": "thegamecrafter"}, (750, 1125)),
        ("tarot", {"preset": "thegamecrafter"}, (900, 1500)),
        ("us-game", {"preset": "thegamecrafter"}, (750, 1125)),
        ("poker", {"preset": "makeplayingcards"}, (822, 1122)),
        ("63 x 88", {"preset": "makeplayingcards"}, (816, 1110)),
    ],
)
def test_pictures_have_exact_sizes_and_ink_to_their_edges(game, size, options, pixels):
    image = opened(build(game(yaml(deck=cards(size))), **options) / "png/deck/a.png")
    assert (image.mode, image.size) == ("RGB", pixels)
    assert image.getcolors() == [(pixels[0] * pixels[1], (255, 0, 0))]


def test_a_round_piece_is_a_round_picture(game):
    built = build(game(yaml(coin=cards("25.4", more="shape: circle"))), format="png", dpi=100)
    image = opened(built / "png/coin/a.png")
    assert (image.getpixel((2, 2))[3], image.getpixel((50, 50))) == (0, (255, 0, 0, 255))


def test_a_service_gets_quantities_and_the_rest_is_named(game, run):
    rows = "[{id: '=1+1', color: red, count: 3}, {id: Épée, color: blue}, {id: no, count: 0}]"
    folder = game(yaml(deck=cards("poker", rows), mat=cards("100 x 200")))
    result = run("build", folder, "-o", folder, "--preset", "thegamecrafter", "--dpi", 30)
    assert result.exit_code == 0
    assert 'skipped "mat"' in result.output
    built = folder / folder.name / "en"
    with (built / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["Deck", "'=1+1", "png/deck/1-1.png", "png/deck/back.png", "3"],
            ["Deck", "Épée", "png/deck/Épée.png", "png/deck/back.png", "1"],
        ]
    assert {file.stem for file in built.glob("png/*/*")} == {"1-1", "Épée", "back"}


@pytest.mark.parametrize(("marks", "margin"), [(None, 0), ("edge", 4.5)])
def test_a_shop_gets_a_piece_to_a_page(game, marks, margin):
    folder = game(yaml(deck=component("60 x 90", 2, more="count: 2")))
    path = build(folder, preset="shop", marks=marks) / "kit.pdf"
    faces = [face for (face,) in triangles(path)]
    assert [(f.row, f.is_back) for f in faces] == [(r, b) for r in (1, 1, 2, 2) for b in (0, 1)]
    assert faces[0].corners[0] == pytest.approx((3 + margin, 3 + margin), abs=0.01)
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            trim, bleed = (
                [float(n) * MM - margin for n in b] for b in (page.TrimBox, page.BleedBox)
            )
            assert trim == pytest.approx([3, 3, 63, 93], abs=0.01)
            assert bleed == pytest.approx([0, 0, 66, 96], abs=0.01)


def test_a_turned_card_s_back_turns_the_other_way(game):
    own = "presets: {mine: {preset: shop, backs_first: true, sizes: {poker: 2.75 x 3.75in}}}"
    path = build(game(yaml(own, deck=component("poker landscape", 1))), preset="mine") / "kit.pdf"
    (back,), (front,) = triangles(path)
    assert back.is_back
    for (x, y), corner in zip(back.corners, front.corners, strict=True):
        assert (69.85 - x, y) == pytest.approx(corner, abs=0.01)


@pytest.mark.parametrize("real", [False, True])
def test_drivethrucards_gets_pdf_x_with_backs_first(game, real):
    if real and not PROFILE.exists():
        pytest.skip("needs a real CMYK profile: Debian's scribus-data")
    profile = PROFILE.read_bytes() if real else cmyk_profile()
    folder = game(yaml(deck=cards("poker")), {"shop.icc": profile})
    path = build(folder, preset="drivethrucards", icc=folder / "shop.icc") / "kit.pdf"
    back, front = (picture(path, page, 1).getpixel((30, 40))[0] for page in (0, 1))
    assert back < 100 < front
    assert sizes(path) == [pytest.approx((69.85, 95.25), abs=0.06)] * 2
    with pikepdf.open(path) as pdf:
        assert str(pdf.docinfo.GTS_PDFXVersion) == "PDF/X-1a:2003"
        assert pdf.Root.OutputIntents[0].DestOutputProfile.N == 4


def test_each_card_of_a_saved_object_points_at_its_own_picture(game):
    rows = ", ".join(
        f"{{id: c{n}, color: '#{n:02x}8080', count: {1 + (n == 5)}}}" for n in range(72)
    )
    folder = game(
        yaml(
            deck=cards("poker", f"[{rows}]"),
            own=f"{{size: poker, rows: [{{color: red}}, {{color: lime}}], front: [], back: {FACE}}}",
            map=cards("500 x 400", more="board: true"),
            pawn=cards("20 x 30", more="fold: standee, count: 2"),
            die=component("20", 6, more="fold: die"),
        )
    )
    table = build(folder, preset="tabletop", dpi=20) / "tabletop"
    saved = json.loads((table / "Trial.json").read_text(encoding="utf-8"))
    deck, own, board, *others = saved["ObjectStates"]
    assert [thing["Name"] for thing in others] == ["Figurine_Custom"] * 2 + ["Custom_Dice"]

    def color(card, side):
        key, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(key)]
        image = opened(table / sheet[side].removeprefix(f"file:///{table.as_posix().lstrip('/')}/"))
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert (2 <= across <= 10, 2 <= down <= 7) == (True, True)
        x, y = (slot % across + 0.5) / across, (slot // across + 0.5) / down
        return image.getpixel((int(x * image.width), int(y * image.height)))

    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    reds = [color(card, "FaceURL")[0] for card in deck["ContainedObjects"]]
    assert reds == sorted([5, *range(72)])
    assert [color(card, "BackURL") for card in own["ContainedObjects"]] == [
        (255, 0, 0),
        (0, 255, 0),
    ]
    assert not set(own["CustomDeck"]) & set(deck["CustomDeck"])
    assert opened(table / board["CustomImage"]["ImageURL"].rpartition("/")[2]).size == (393, 314)


def test_a_hosted_table_s_pictures_stay_within_4096_pixels(game):
    folder = game(yaml(île=cards("1000 x 20", more="board: true")))
    table = build(folder, preset="tabletop", url="https://example.org/game/") / "tabletop"
    (board,) = json.loads((table / "Trial.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert board["CustomImage"]["ImageURL"].startswith("https://example.org/game/%C3%AEle-1-")
    assert {opened(file).width for file in table.glob("*.png")} == {4096}
