"""Times the preview in Chromium: from a save to the new pictures, and the frames of a long scroll.

python benchmarks/preview.py
"""

from __future__ import annotations

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from decks import write_cards
from playwright.sync_api import Page, sync_playwright

from kitpress import bundled

SAVES = 7
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FIRST_ADDRESS = "document.querySelector('figure img')?.dataset.address"
REDRAWN = f"""(old) => {FIRST_ADDRESS} !== old &&
  [...document.querySelectorAll('figure img')].slice(0, 50)
    .filter((image) => image.getBoundingClientRect().top < innerHeight)
    .every((image) => image.complete && image.src.includes(image.dataset.address))"""
SCROLL = """async () => {
  const times = [];
  for (let frame = 0; frame <= 300; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    stage.scrollTop += 60;
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""


def seconds_to_show(tab: Page, folder: Path) -> float:
    """Until every picture in sight has been drawn again."""
    tab.wait_for_timeout(1500)
    old, started = tab.evaluate(FIRST_ADDRESS), time.perf_counter()
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("# Saved\n")
    tab.wait_for_function(REDRAWN, arg=old, polling=20)
    return time.perf_counter() - started


def measure(tab: Page, folder: Path) -> None:
    command = [sys.executable, "-m", "kitpress", "preview", str(folder), "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            tab.goto(next(word for word in server.stdout.readline().split() if "://" in word))
            tab.locator("figure img[src]").first.wait_for()
            seconds = statistics.median(seconds_to_show(tab, folder) for _ in range(SAVES))
            frames = statistics.quantiles(tab.evaluate(SCROLL), n=20)
            print(
                f"{folder.name}: a save shows in {seconds:.2f} s; "
                f"a frame of scrolling takes {frames[9]:.0f} ms, and 95% under {frames[-1]:.0f} ms"
            )
        finally:
            server.terminate()


def main() -> None:
    if not (chromium := shutil.which("chromium")):
        print("The preview is not timed: that needs Chromium on the PATH.")
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_cards(Path(scratch, "1,000 cards"), 1000)
        for name, folder in bundled.games().items():
            shutil.copytree(folder, Path(scratch, name))
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        for folder in sorted(Path(scratch).iterdir()):
            with browser.new_page(bypass_csp=True) as tab:
                measure(tab, folder)


if __name__ == "__main__":
    main()
