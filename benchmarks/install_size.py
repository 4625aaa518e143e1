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


def mebibytes(path: Path) -> float:
    """Returns the space that a file or a folder takes, as `du -sm` does."""
    sizes = (each.lstat().st_size for each in (path, *path.rglob("*")))
    return sum(-(-size // BLOCK) * BLOCK for size in sizes) / 2**20


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        venv.create(name, with_pip=True, symlinks=True)
        paths = sysconfig.get_paths("venv", {"base": name, "platbase": name})
        empty = mebibytes(Path(name))
        pip = [Path(paths["scripts"], "python"), "-m", "pip"]
        subprocess.run([*pip, "install", "--quiet", ROOT], check=True)
        print(f"{mebibytes(Path(name)):6.0f} MiB in all, {empty:.0f} MiB of it there before")
        parts = {part.name: mebibytes(part) for part in Path(paths["purelib"]).iterdir()}
        for part in sorted(parts, key=parts.__getitem__, reverse=True)[:12]:
            print(f"{parts[part]:6.0f} MiB {part}")


if __name__ == "__main__":
    main()
