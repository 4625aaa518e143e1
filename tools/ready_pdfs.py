"""Remakes the PDFs in pdf/, which the README links to: `python tools/ready_pdfs.py`."""

from __future__ import annotations

import tempfile
from pathlib import Path

import kitpress
from kitpress import bundled

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "pdf"
EDITIONS = (("fr", "a4"), ("en", "a4"), ("en", "letter"))
FILES = {
    f"{game}-{language}-{paper}.pdf": (game, language, paper)
    for game in bundled.games()
    for language, paper in EDITIONS
}


def make(name: str) -> bytes:
    """Builds one of `FILES`. It has every optional component, since a reader cannot add them."""
    game, language, paper = FILES[name]
    folder = bundled.games()[game]
    everything = kitpress.load(folder).components
    with tempfile.TemporaryDirectory() as out:
        report = kitpress.build(
            folder, out, lang=language, paper=paper, format="pdf", with_=everything
        )
        if report.findings:
            raise RuntimeError(f"{name}: {[finding.message for finding in report.findings]}")
        return next(file for file in report.files if file.name == "kit.pdf").read_bytes()


def main() -> None:
    made = {name: make(name) for name in FILES}
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.pdf"):
        old.unlink()
    for name, content in made.items():
        (FOLDER / name).write_bytes(content)
        print(f"{FOLDER.name}/{name}: {len(content) // 1000} kB")


if __name__ == "__main__":
    main()
