"""Remakes the pictures of the editor and the preview in docs/pictures/. It needs Chromium."""

from __future__ import annotations

import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import kitpress
from kitpress import bundled

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
IS_IDLE = """() => document.querySelector('main')?.ariaBusy === 'false'
  && document.body.dataset.saving !== 'true' && !document.querySelector('[aria-busy=true]')
  && [...document.images].every((image) => image.complete)"""


@contextmanager
def opened(browser: Browser, *arguments: str) -> Iterator[Page]:
    command = [sys.executable, "-m", "kitpress", *arguments, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with browser.new_page(viewport={"width": 1400, "height": 800}) as tab:
                tab.set_default_timeout(120_000)
                tab.goto(next(word for word in server.stdout.readline().split() if "://" in word))
                yield settled(tab)
        finally:
            server.terminate()


def settled(tab: Page) -> Page:
    for _ in range(3):
        tab.wait_for_timeout(300)
        tab.wait_for_function(IS_IDLE)
    return tab


def save(tab: Page, name: str) -> None:
    picture = Image.open(io.BytesIO(settled(tab).screenshot())).convert("RGB")
    picture.save(PICTURES / f"{name}.jpg", quality=82, optimize=True)


def click_piece(tab: Page, across: float, down: float) -> None:
    box = settled(tab).locator(".sheet").bounding_box()
    assert box
    tab.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])


def translate(tab: Page) -> None:
    tab.get_by_role("button", name="Translate").click()
    tab.get_by_role("button", name="Add a language").click()
    tab.get_by_label("Into").select_option("fr")
    tab.get_by_role("button", name="Start translating").click()
    for words in ("Jour de marché", "Champ de blé"):
        settled(tab).get_by_label("Translation").fill(words)
        tab.keyboard.press("Enter")
    settled(tab).get_by_label("Translation").fill(
        "Si vous **travaillez**, prenez 1 :coin: de plus."
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        game = shutil.copytree(bundled.TEMPLATES / "starters" / "cards", Path(scratch, "market"))
        with opened(browser, "edit", str(game)) as tab:
            click_piece(tab, 0.55, 0.11)
            tab.locator(".tally").wait_for()
            save(tab, "editor-design")
            translate(tab)
            save(tab, "editor-translate")
        name = next(iter(bundled.games()))
        with opened(browser, "preview", name) as tab:
            tab.get_by_label("Beside").select_option(kitpress.load(name).languages[-1])
            settled(tab).get_by_label("Safe area").check()
            settled(tab).locator(".gallery h2").nth(1).evaluate("title => title.scrollIntoView()")
            save(tab, "preview")


if __name__ == "__main__":
    main()
