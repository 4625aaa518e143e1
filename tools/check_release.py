"""Installs kitpress from a wheel, an sdist and a git URL, and tries each outside the checkout.

Each must build a kit, start a game, and serve the editor's page and a picture of a card.

It first checks that every dependency has a wheel for each supported system and Python.

python tools/check_release.py [PYTHON]     PYTHON is the interpreter to install into.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pypdfium2
from check_wheels import check_wheels

ROOT = Path(__file__).resolve().parents[1]


def run(*command: object, cwd: Path) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def try_editor(kitpress: Path, game: Path) -> None:
    command = [kitpress, "edit", game, "--no-open", "--port", "0"]
    page = ROOT / "templates" / "pages" / "editor"
    scripts = [path.relative_to(page).as_posix() for path in page.rglob("*.js")]
    with subprocess.Popen(command, cwd=game, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            printed = next(word for word in server.stdout.readline().split() if "://" in word)
            address, key = printed.split("#")

            def get(path: str) -> bytes:
                with build_opener(ProxyHandler({})).open(address + path, timeout=60) as response:
                    return response.read()

            is_whole = all(get(f"page/{name}") == (page / name).read_bytes() for name in scripts)
            card = get(f"piece?component=cards&row=0&side=front&width=200&{key}")
            if not (is_whole and b"main.js" in get("") and card.startswith(b"\x89PNG")):
                raise SystemExit("the installed editor does not serve its page and a card")
        finally:
            server.terminate()


def main(python: str = sys.executable) -> None:
    check_wheels()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        scripts = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "build", "--quiet", "-o", "dist", ROOT, cwd=scratch)
        run(python, "-m", "venv", "venv", cwd=scratch)
        (wheel,), (sdist,) = scratch.glob("dist/*.whl"), scratch.glob("dist/*.tar.gz")
        kits = set()
        for label, source in {
            "wheel": wheel,
            "sdist": sdist,
            "git": f"git+{ROOT.as_uri()}",
        }.items():
            run(scripts / "python", "-m", "pip", "install", "-q", source, cwd=scratch)
            run(scripts / "kitpress", "build", "stay-at-home", "-o", label, cwd=scratch)
            run(scripts / "kitpress", "new", f"{label}-game", cwd=scratch)
            run(scripts / "kitpress", "check", f"{label}-game", "--strict", cwd=scratch)
            try_editor(scripts / "kitpress", scratch / f"{label}-game")
            run(scripts / "python", "-m", "pip", "uninstall", "-qy", "kitpress", cwd=scratch)
            (kit,) = scratch.glob(f"{label}/*/*/kit.pdf")
            with pypdfium2.PdfDocument(kit) as pdf:
                print(f"{label}: a kit of {len(pdf)} pages, and the editor")
            kits.add(kit.read_bytes())
        if len(kits) > 1:
            raise SystemExit("the kits differ; are there changes that are not committed?")


if __name__ == "__main__":
    main(*sys.argv[1:])
