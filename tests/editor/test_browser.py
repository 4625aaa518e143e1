import io
import os
import re
import shutil
import time

import pikepdf
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
RED, BLUE = (255, 0, 0), (0, 0, 255)
# Every wait ends when its condition holds. This limit only ends a test that is failing.
TIMEOUT_MS = 180_000

COUNT_LOADING = "[...document.images].filter((image) => image.src && !image.complete).length"
# Observers are called in the order of their creation, so the page's own has run before this one.
SCROLL_DOWN = """new Promise((done) => {
    stage.scrollTop += 1000;
    new IntersectionObserver((_, self) => done(self.disconnect())).observe(stage);
})"""

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("KITPRESS_NEEDS_BROWSER"),
    reason="the preview's browser tests need Chromium on the PATH",
)
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture
def page(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=QUIET, timeout=TIMEOUT_MS
        )
        page = browser.new_page()
        page.set_default_timeout(TIMEOUT_MS)
        faults = []
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda r: address in r.url or faults.append(r.url))
        page.goto(address)
        expect(page.locator("figure")).to_have_count(1001)
        yield page
        browser.close()
    assert faults == []


def wait_for_color(image, wanted):
    """Takes screenshots, each of a new frame, until the centre of the image has a wanted colour."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while True:
        picture = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
        if wanted(color := picture.getpixel((picture.width // 2, picture.height // 2))):
            return
        assert time.monotonic() < deadline, f"the picture stayed {color}"


def wait_for_pictures(page):
    """Waits until the page has fetched some pictures, and is fetching no more."""
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    page.wait_for_function(f"() => document.querySelector('img[src]') && {COUNT_LOADING} === 0")


def edit(folder, name, old, new):
    """Replaces the file in one step, so that the preview never reads half of it."""
    path, draft = folder / name, folder.parent / "draft"
    text = path.read_text(encoding="utf-8")
    assert old in text
    draft.write_text(text.replace(old, new), encoding="utf-8")
    draft.replace(path)


def test_edits_show_in_place_and_the_last_good_picture_stays(page, folder):
    card = page.get_by_alt_text("Beast 500, front")
    wait_for_color(card, RED.__eq__)
    assert page.locator("img[src]").count() < 100
    scrolled = page.evaluate("stage.scrollTop")

    edit(folder, "cards.csv", "Beast 500,#ff0000", "Beast 500,#0000ff")
    wait_for_color(card, BLUE.__eq__)
    assert page.evaluate("stage.scrollTop") == scrolled > 0

    edit(folder, "game.yaml", "size: poker", "size: [poker")
    expect(page.get_by_role("alert")).to_contain_text("game.yaml:")
    edit(folder, "cards.csv", "Beast 500,#0000ff", "Beast 500,#ff0000")
    wait_for_color(card, BLUE.__eq__)
    edit(folder, "game.yaml", "size: [poker", "size: poker")
    wait_for_color(card, RED.__eq__)

    edit(folder, "cards.csv", "Bites 21\n", "bites " * 99 + "\n")
    expect(page.locator("#findings li")).to_contain_text(["error[text-overflow] cards.csv:5"])
    expect(page.get_by_role("alert")).to_be_hidden()
    wait_for_pictures(page)
    page.get_by_role("button", name="Show the piece").press("Enter")
    expect(page.locator("figure[data-severity=error]")).to_be_focused()
    expect(page.locator("figure[data-severity=error]")).to_contain_text("Beast 3")


def test_pictures_scrolled_past_do_not_queue_up(page):
    wait_for_pictures(page)
    held = []
    page.route("**/face/**", lambda route: held.append(route))
    for _ in range(10):
        page.evaluate(SCROLL_DOWN)
    assert 0 < page.evaluate(COUNT_LOADING) <= 3
    for route in held:
        route.abort()
    page.unroute_all(behavior="ignoreErrors")


def test_the_controls_work_by_keyboard(page, folder):
    shown = page.locator("figure:visible")
    expect(shown.first).to_have_text("<img src=x onerror=alert(1)>")
    card = shown.first.locator("img").first
    width = card.bounding_box()["width"]
    page.keyboard.type("++++")
    assert card.bounding_box()["width"] == pytest.approx(2 * width, abs=1)
    expect(card).to_have_js_property("naturalWidth", round(4 * width))

    page.get_by_label("Vision").press("ArrowDown")
    wait_for_color(card, lambda color: abs(color[0] - color[1]) < 30 and color[2] < 30)
    page.get_by_label("Vision").press("ArrowUp")
    page.get_by_label("Ink").press("End")
    wait_for_color(card, lambda color: color[0] == color[1] == color[2] < 200)
    page.get_by_label("Ink").press("Home")
    page.get_by_label("Trim").press("Space")
    expect(card).to_have_attribute("data-address", re.compile("overlays=trim"))

    page.keyboard.type("/yeti COLD")
    expect(shown).to_have_text(["Yéti"])
    page.get_by_label("Beside").select_option("de")
    expect(page.get_by_alt_text("Yéti, front (de)")).to_be_visible()
    page.get_by_label("Beside").select_option("")
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ungeheuer")
    edit(folder, "locales/de.po", "Ungeheuer", "Biester")
    expect(page.get_by_role("heading", level=1)).to_have_text("Biester")

    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Pieces", exact=True).press("ArrowRight")
    expect(page.get_by_role("heading", name="kit.pdf")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the kit").press("Enter")
    with pikepdf.open(download.value.path()) as kit:
        assert [float(edge) for edge in kit.pages[0].mediabox] == pytest.approx([0, 0, 612, 792])
        assert (str(kit.Root.Lang), len(kit.pages)) == ("de", shown.count())
    page.get_by_label("Sheets").press("ArrowRight")
    expect(shown).to_have_text(["Page 1"])

    page.keyboard.type("----")
    page.get_by_label("Beside").select_option("pseudo")
    expect(page.get_by_alt_text("Page 1 (pseudo)")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("stage.scrollWidth == stage.clientWidth")
