"""Installs kitpress in a new environment with pip, and prints the size of its largest parts.

python benchmarks/install_size.py
"""

from __future__ import annotations

import subprocess
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BLOCK = 4096


def megabytes(path: Path) -> float:
    """Returns the space that a file or a folder takes, on a disk with blocks of 4 kB."""
    sizes = (each.lstat().st_size for each in (path, *path.rglob("*")))
    return sum(-(-size // BLOCK) * BLOCK for size in sizes) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        venv.create(name, with_pip=True, symlinks=True)
        paths = sysconfig.get_paths("venv", {"base": name, "platbase": name})
        empty = megabytes(Path(name))
        pip = [Path(paths["scripts"], "python"), "-m", "pip"]
        subprocess.run([*pip, "install", "--quiet", ROOT], check=True)
        print(f"{megabytes(Path(name)):6.0f} MB in all, of which {empty:.0f} MB were there before")
        parts = {part.name: megabytes(part) for part in Path(paths["purelib"]).iterdir()}
        for part in sorted(parts, key=parts.__getitem__, reverse=True)[:12]:
            print(f"{parts[part]:6.0f} MB {part}")


if __name__ == "__main__":
    main()
