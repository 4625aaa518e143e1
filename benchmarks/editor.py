"""Times the editor in Chromium: to the first piece, and from an edit to its picture.

python benchmarks/editor.py
"""

from __future__ import annotations

import csv
import itertools
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from decks import write_cards
from playwright.sync_api import Page, sync_playwright

from kitpress import bundled

EDITS = 9
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
IS_IDLE = """() => document.querySelector('main')?.ariaBusy === 'false'
  && [...document.images].every((image) => image.complete)"""
HAS_PIECE = "() => document.querySelector('.sheet img')?.naturalWidth"
# The clock runs in the page, from the key to the first frame after the picture has been decoded.
START_TIMER = """() => {
  window.shown = new Promise((done) => addEventListener('keydown', ({timeStamp}) => {
    const image = document.querySelector('.sheet img');
    const stop = () => done(performance.now() - timeStamp);
    image.addEventListener('load', () => image.decode().then(() => requestAnimationFrame(stop)));
  }, {once: true, capture: true}));
}"""


def write_themed(folder: Path, count: int) -> None:
    """The card starter, with its rows repeated."""
    shutil.copytree(bundled.TEMPLATES / "starters" / "cards", folder)
    header, *rows = csv.reader((folder / "cards.csv").read_text(encoding="utf-8").splitlines())
    numbered = zip(range(count), itertools.cycle(rows))
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *([f"{r[0]} {n}", *r[1:]] for n, r in numbered)])


def cpu_seconds(server: psutil.Process) -> float:
    return sum(server.cpu_times()[:2])


def time_keys(tab: Page, server: psutil.Process, keys: list[str]) -> str:
    """Returns the median time from a key to its picture, and the server's CPU time meanwhile."""
    times, cpu = [], []
    for key in itertools.islice(itertools.cycle(keys), EDITS):
        tab.wait_for_timeout(300)
        tab.wait_for_function(IS_IDLE)
        tab.evaluate(START_TIMER)
        before = cpu_seconds(server)
        tab.keyboard.press(key)
        times.append(tab.evaluate("shown"))
        cpu.append(1000 * (cpu_seconds(server) - before))
    return f"{statistics.median(times):.0f} ms ({statistics.median(cpu):.0f} ms CPU)"


def start_translating(tab: Page) -> None:
    """Adds a language, and goes to the first card's name."""
    tab.get_by_role("button", name="Translate").click()
    tab.get_by_role("button", name="Add a language").click()
    tab.get_by_label("Into").select_option("de")
    tab.get_by_role("button", name="Start translating").click()
    tab.locator(".text-row").nth(1).click()


def measure(tab: Page, folder: Path) -> None:
    command = [sys.executable, "-m", "kitpress", "edit", str(folder), "--no-open", "--port", "0"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            server = psutil.Process(process.pid)
            tab.goto(next(word for word in process.stdout.readline().split() if "://" in word))
            tab.wait_for_function(HAS_PIECE)
            first = f"{time.perf_counter() - started:.1f} s ({cpu_seconds(server):.1f} s CPU)"
            tab.wait_for_function(IS_IDLE)
            sheet = tab.locator(".sheet").bounding_box()
            assert sheet
            tab.mouse.click(sheet["x"] + 0.55 * sheet["width"], sheet["y"] + 0.12 * sheet["height"])
            nudge = time_keys(tab, server, ["ArrowDown", "ArrowUp"])
            tab.keyboard.press("Enter")
            typing = time_keys(tab, server, ["a", "b"])
            start_translating(tab)
            translating = time_keys(tab, server, ["a", "b"])
            print(f"| {folder.name} | {first} | {nudge} | {typing} | {translating} |", flush=True)
        finally:
            process.terminate()


def main() -> None:
    if not (chromium := shutil.which("chromium")):
        print("The editor is not timed: that needs Chromium on the PATH.")
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        print("| Deck | First piece | A nudge | A letter in a cell | A letter of a translation |")
        print("|---|---|---|---|---|")
        for kind, write in (("plain", write_cards), ("themed", write_themed)):
            for count in (10, 3000):
                write(folder := Path(scratch, f"{count:,} {kind} cards"), count)
                with browser.new_page(viewport={"width": 1440, "height": 860}) as tab:
                    tab.set_default_timeout(300_000)
                    measure(tab, folder)


if __name__ == "__main__":
    main()
