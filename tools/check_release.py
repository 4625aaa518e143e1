"""Installs kitpress from a wheel, an sdist and a git URL, and builds a kit outside the checkout.

It first checks that every dependency has a wheel for each supported system and Python.

python tools/check_release.py [PYTHON]     PYTHON is the interpreter to install into.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from check_wheels import check_wheels

ROOT = Path(__file__).resolve().parents[1]


def run(*command: object, cwd: Path) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, stdout=subprocess.DEVNULL)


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
            run(scripts / "python", "-m", "pip", "uninstall", "-qy", "kitpress", cwd=scratch)
            (kit,) = scratch.glob(f"{label}/*/*/kit.pdf")
            with pypdfium2.PdfDocument(kit) as pdf:
                print(f"{label}: a kit of {len(pdf)} pages")
            kits.add(kit.read_bytes())
        if len(kits) > 1:
            raise SystemExit("the kits differ; are there changes that are not committed?")


if __name__ == "__main__":
    main(*sys.argv[1:])
