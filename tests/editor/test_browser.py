"""Chromium does each of the editor's six jobs, and then uses the preview."""

import base64
import io
import os
import re
import shutil
import time
import zipfile

import openpyxl
import polib
import pypdfium2
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
RED, GREEN, BLUE = (255, 0, 0), (0, 128, 0), (0, 0, 255)
# Every wait ends when its condition holds. This limit only ends a test that is failing.
TIMEOUT_MS = int(os.environ.get("KITPRESS_BROWSER_TIMEOUT", "180")) * 1000

IS_IDLE = """() => document.querySelector('main')?.ariaBusy === 'false'
    && document.body.dataset.saving !== 'true' && !document.querySelector('[aria-busy=true]')"""
COUNT_LOADING = "[...document.images].filter((image) => image.src && !image.complete).length"
# Observers are called in the order of their creation, so the page's own has run before this one.
SCROLL_DOWN = """new Promise((done) => {
    stage.scrollTop += 1000;
    new IntersectionObserver((_, self) => done(self.disconnect())).observe(stage);
})"""
WITH_FILE = """(data) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    transfer.items.add(new File([bytes], 'moss.png', {type: 'image/png'}));
    return transfer;
}"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData}));
}"""
GAME = """
title: Monsters
components:
  cards:
    size: 60 x 80
    rows: cards.csv
    front:
      - {type: rect, fill: "{{ color }}", bleed: true}
      - {type: text, box: [5, 5, 30, 10], text: "{{ name }}"}  # the name
      - {type: text, box: [5, 65, 50, 10], text: "{{ text }}"}
"""
CARDS = b"name,color,text\r\nOrc,red,Bites\r\nElf,blue,Sings\r\n"

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("KITPRESS_NEEDS_BROWSER"),
    reason="the editor's browser tests need Chromium on the PATH",
)
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET, timeout=TIMEOUT_MS)


@pytest.fixture
def visit(browser, serve):
    """Starts a command, and opens its page. No script may fail, and nothing else is fetched."""
    faults = []
    with browser.new_context(viewport={"width": 1400, "height": 800}) as context:

        def start(*arguments):
            address, page = serve(*arguments), context.new_page()
            page.set_default_timeout(TIMEOUT_MS)
            page.on("pageerror", faults.append)
            page.on("dialog", faults.append)
            page.on(
                "request", lambda r: address.split("#")[0][:-1] in r.url or faults.append(r.url)
            )
            page.goto(address)
            return settled(page)

        yield start
    assert faults == []


@pytest.fixture
def small(game):
    return game(GAME, {"cards.csv": CARDS})


def settled(page):
    page.wait_for_function(IS_IDLE)
    return page


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settled(page)


def on_piece(page, x, y):
    """Returns the place in the window of a point of a 60 mm card."""
    box = page.locator(".sheet").bounding_box()
    return box["x"] + x * box["width"] / 60, box["y"] + y * box["width"] / 60


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()
    settled(page)


def wait_for_color(image, wanted):
    """Takes screenshots, each of a new frame, until the centre of the image has a wanted colour."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while True:
        picture = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
        if wanted(color := picture.getpixel((picture.width // 2, picture.height // 2))):
            return
        assert time.monotonic() < deadline, f"the picture stayed {color}"


def save_outside(folder, name, old, new):
    """Replaces the file in one step, so that the page never reads half of it."""
    path, draft = folder / name, folder.parent / "draft"
    assert old.encode() in path.read_bytes()
    draft.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    draft.replace(path)


def front(folder):
    return yaml.safe_load((folder / "game.yaml").read_text())["components"]["cards"]["front"]


def download(page):
    """Returns the downloaded kit's words, and the size of its first page."""
    with page.expect_download() as file:
        page.get_by_role("button", name="Download the kit").click()
    with pypdfium2.PdfDocument(file.value.path()) as pdf:
        text = " ".join(each.get_textpage().get_text_range() for each in pdf)
        return " ".join(text.split()), pdf[0].get_size()


def test_start_from_a_spreadsheet_and_correct_a_guess(visit, tmp_path):
    book, page = openpyxl.Workbook(), visit("edit")
    for row in (
        ["Name", "Effect", "Cost", "Flavor"],
        ["Orc", "Deal two damage.", 2, "Secret plan"],
        ["Elf", "Draw a card.", 1, "Old idea"],
    ):
        book.active.append(row)
    book.save(tmp_path / "deck.xlsx")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(tmp_path / "deck.xlsx")
    expect(page.get_by_alt_text("Elf")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Column Flavor").select_option("skip")
    settled(page)
    click(page, "Prototype")
    page.get_by_label("Name", exact=True).fill("Dark Wood")
    page.get_by_role("button", name="Create the game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Dark Wood")
    assert yaml.safe_load((tmp_path / "Dark Wood/game.yaml").read_text())["theme"] == "prototype"
    click(page, "Check and print")
    text, _ = download(page)
    assert ("Deal two damage." in text, "Secret plan" in text) == (True, False)


def test_design_by_mouse_and_keyboard_and_undo_it_all(visit, small):
    before, page = (small / "game.yaml").read_bytes(), visit("edit", small)
    drag(page, on_piece(page, 10, 10), on_piece(page, 20.3, 10))
    assert front(small)[1]["box"] == [15, 5, 30, 10], "it snaps to the middle"
    drag(page, on_piece(page, 30, 15), on_piece(page, 30, 21))
    page.keyboard.press("ArrowDown")
    page.get_by_label("Bold", exact=True).check()
    page.get_by_label("Font").select_option("fredoka")
    page.get_by_label("Text from").select_option("text")
    click(page, "Colour: accent")
    assert (
        b"""[15, 5.5, 30, 16], text: "{{ row['text'] }}", bold: true, font: fredoka, color: accent}  # the name"""
        in (small / "game.yaml").read_bytes()
    )

    click(page, "Icon")
    page.keyboard.type("fox")
    click(page, "fox")
    assert front(small)[3]["name"] == "fox"
    page.get_by_role("group", name="The piece").press("Delete")
    Image.new("RGB", (900, 900), "green").save(picture := io.BytesIO(), "PNG")
    transfer = settled(page).evaluate_handle(
        WITH_FILE, base64.b64encode(picture.getvalue()).decode()
    )
    page.dispatch_event(".stage", "drop", {"dataTransfer": transfer})
    wait_for_color(page.locator(".sheet"), GREEN.__eq__)
    page.get_by_label("Zoom", exact=True).fill("2")
    settled(page)
    assert (small / "cards.csv").read_text().splitlines()[1:] == [
        "Orc,red,Bites,art/moss.png,2",
        "Elf,blue,Sings",
    ]

    page.mouse.click(*on_piece(page, 3, 40))
    settled(page).get_by_role("button", name="Fill: accent").click()
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    while settled(page).get_by_role("button", name="Undo").is_enabled():
        page.keyboard.press("Control+z")
    assert sorted(path.name for path in small.iterdir()) == ["cards.csv", "game.yaml"]
    assert [(small / name).read_bytes() for name in ("game.yaml", "cards.csv")] == [before, CARDS]


def test_drag_a_place_on_a_map_and_let_bots_play_it(visit, game):
    folder = game("""
        engine: routes
        players: 2
        params: {trains: 4, tickets_dealt: 1, tickets_kept_at_start: 1}
        board: {size: 300 x 200}
        places: [{name: Ash, x: 50, y: 50}, {name: Birch, x: 170, y: 50}]
        routes: [{from: Ash, to: Birch, length: 4}]
        tickets: [{from: Ash, to: Birch}, {from: Birch, to: Ash}]
    """)
    page = visit("edit", folder)
    drag(page, on_piece(page, 10, 10), on_piece(page, 12, 16))
    page.get_by_role("button", name="Birch").press("Shift+ArrowRight")
    settled(page)
    places = yaml.safe_load((folder / "game.yaml").read_text())["places"]
    assert [place[axis] for place in places for axis in "xy"] == pytest.approx(
        [60, 80, 180, 50], abs=0.5
    )
    page.keyboard.press("Control+z")
    settled(page).keyboard.press("Alt+5")
    page.get_by_role("button", name="Simulate").press("Enter")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("200 games")


def test_data_is_typed_and_pasted_beside_the_card(visit, small):
    page = visit("edit", small)
    click(page, "Data")
    page.mouse.click(*on_piece(page, 8, 67))
    expect(page.get_by_label("text, row 1")).to_be_focused()
    page.keyboard.type("Bites, twice\n")
    page.keyboard.press("ArrowLeft")
    page.evaluate(PASTE, "green\tHums\nwhite\tNew\n")
    wait_for_color(page.locator(".sheet"), GREEN.__eq__)
    assert (
        (small / "cards.csv").read_bytes()
        == b'name,color,text\r\nOrc,red,"Bites, twice"\r\nElf,green,Hums\r\n,white,New\r\n'
    )
    save_outside(small, "cards.csv", "Elf", "Imp")
    expect(page.get_by_role("gridcell", name="Imp")).to_be_visible()


def test_rules_are_written_beside_their_pages(visit, small):
    page = visit("edit", small)
    click(page, "Rules")
    click(page, "Write the rules")
    page.get_by_label("Rules", exact=True).press("Control+End")
    page.keyboard.type("\nTies: play again")
    page.keyboard.press("Shift+Home")
    click(page, "Bold")
    assert (small / "rules.md").read_text().endswith("wins.\n\n**Ties: play again**")
    expect(page.get_by_alt_text("Page 1")).not_to_have_js_property("naturalWidth", 0)
    save_outside(small, "rules.md", "Shuffle", "Cut")
    expect(page.get_by_label("Rules", exact=True)).to_have_value(re.compile("Cut the cards"))
    click(page, "Check and print")
    assert "Ties: play again" in download(page)[0]


def test_translate_on_the_piece_and_print_it(visit, small):
    page = visit("edit", small)
    click(page, "Translate")
    click(page, "Add a language")
    page.get_by_label("Into").select_option("de")
    click(page, "Start translating")
    page.get_by_label("Part").select_option(label="Cards")
    settled(page).mouse.click(*on_piece(page, 7, 7))
    expect(page.locator(".source")).to_have_text("Orc")
    page.get_by_label("Translation").fill("Ork " * 40)
    expect(page.locator(".problem")).to_contain_text("does not fit")
    page.get_by_label("Translation").fill("Unhold")
    expect(page.get_by_text("It fits.")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".source")).to_have_text("Bites")
    page.keyboard.type("Beißt")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "2")
    settled(page)
    done = polib.pofile(small / "locales/de.po").translated_entries()
    assert {entry.msgid: entry.msgstr for entry in done} == {"Orc": "Unhold", "Bites": "Beißt"}

    click(page, "Add a term")
    page.get_by_role("textbox", name="Term").fill("Bites")
    click(page, "Add")
    page.get_by_label("Translation").fill("Biss")
    settled(page).get_by_role("button", name="Bites Beißt").click()
    expect(page.locator(".problem")).to_contain_text("Biss")

    click(page, "Add a language")
    page.get_by_label("Into").select_option("nl")
    page.get_by_label("From", exact=True).select_option("de")
    click(page, "Start translating")
    expect(page.locator(".source")).to_have_text(["Beißt", "Bites"])
    page.get_by_label("Translation").fill("Bijt")
    click(page, "Print this language")
    assert "Unhold Bijt" in download(page)[0]


def test_a_finding_leads_to_its_cell_and_then_the_kit_is_printed(visit, small):
    save_outside(small, "cards.csv", "Sings", "Sings " * 60)
    save_outside(small, "game.yaml", "size: 60 x 80", "size: poker")
    page = visit("edit", small)
    click(page, "Check and print")
    page.get_by_role("button", name="Download the kit").click()
    expect(page.get_by_role("status")).to_contain_text("the game has errors")
    click(page, "Go to it")
    expect(page.get_by_label("text, row 2")).to_be_focused()
    page.keyboard.type("Hums\n")
    click(page, "Ready to print")
    click(page, "Statistics")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("Monsters")
    click(page, "Close")
    page.get_by_label("Paper").select_option("letter")
    text, size = download(page)
    assert ("Elf Hums" in text, size) == (True, pytest.approx((612, 792)))
    page.get_by_label("Print at").select_option(label="MakePlayingCards")
    expect(page.get_by_role("button", name="Sheets")).to_be_hidden()
    with page.expect_download() as file:
        page.get_by_role("button", name="Download the kit").click()
    assert any(name.endswith(".png") for name in zipfile.ZipFile(file.value.path()).namelist())


def test_the_preview_follows_saves_and_keeps_the_last_good_pictures(visit, folder):
    page = visit("preview", folder)
    expect(page.locator("figure")).to_have_count(1001)
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(page.locator("figure").first).to_have_text("<img src=x onerror=alert(1)>")
    card = page.get_by_alt_text("Beast 500, front")
    wait_for_color(card, RED.__eq__)
    assert page.locator("img[src]").count() < 100
    scrolled = page.evaluate("stage.scrollTop")
    save_outside(folder, "cards.csv", "Beast 500,#ff0000", "Beast 500,#0000ff")
    wait_for_color(card, BLUE.__eq__)
    assert page.evaluate("stage.scrollTop") == scrolled > 0

    save_outside(folder, "game.yaml", "size: poker", "size: [poker")
    expect(page.get_by_role("alert")).to_contain_text("game.yaml:")
    page.get_by_label("Paper").select_option("letter")
    page.reload()
    expect(page.get_by_label("Paper")).to_have_value("letter")
    wait_for_color(card, BLUE.__eq__)
    save_outside(folder, "cards.csv", "Bites 21\n", "bites " * 99 + "\n")
    save_outside(folder, "game.yaml", "size: [poker", "size: poker")
    page.get_by_role("button", name="Show the piece").press("Enter")
    expect(page.locator("figure[data-severity=error]")).to_be_focused()
    expect(page.locator("figure[data-severity=error]")).to_contain_text("Beast 3")

    held = []
    page.route("**/piece?*", lambda route: held.append(route))
    for _ in range(5):
        page.evaluate(SCROLL_DOWN)
    assert 0 < page.evaluate(COUNT_LOADING) <= 2, "pictures that are scrolled past do not queue up"
    for route in held:
        route.abort()
    page.unroute_all(behavior="ignoreErrors")

    page.keyboard.type("/yeti COLD")
    expect(page.locator("figure")).to_have_text(["Yéti", "Back"])
    page.keyboard.type("x")
    expect(page.get_by_text("No piece has those words.")).to_be_visible()


def test_the_preview_s_aids_work_by_keyboard(visit, small):
    page = visit("preview", small)
    card = page.get_by_alt_text("Orc, front (en)")
    width = card.bounding_box()["width"]
    page.keyboard.type("++++")
    assert card.bounding_box()["width"] == pytest.approx(2 * width, abs=1)
    page.get_by_label("Vision").press("ArrowDown")
    wait_for_color(card, lambda color: abs(color[0] - color[1]) < 30 and color[2] < 30)
    page.get_by_label("Vision").press("ArrowUp")
    page.get_by_label("Ink").press("End")
    wait_for_color(card, lambda color: color[0] == color[1] == color[2] < 200)
    page.get_by_label("Cut line").press("Space")
    expect(card).to_have_attribute("src", re.compile("overlays=trim"))
    page.get_by_label("Beside").select_option("pseudo")
    page.get_by_role("button", name="Sheets").press("Enter")
    expect(page.get_by_alt_text("Page 1 (pseudo)")).not_to_have_js_property("naturalWidth", 0)
