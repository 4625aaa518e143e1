"""Checks that every dependency has a wheel for each system and Python that kitpress supports.

python tools/check_wheels.py

The Pythons are those of the classifiers in pyproject.toml. uv resolves the dependencies for each
target, with that target's environment markers, and installs nothing.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SYSTEMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS 13 on Intel": "x86_64-apple-darwin",
    "macOS 13 on Apple silicon": "aarch64-apple-darwin",
    "Linux x64": "x86_64-manylinux_2_28",
    "Linux arm64": "aarch64-manylinux_2_28",
}
MACOS_VERSION = "13.0"


def supported_pythons(pyproject: Path) -> list[str]:
    """Returns the Python versions that the classifiers name, such as "3.11"."""
    classifiers = tomllib.loads(pyproject.read_text("utf-8"))["project"]["classifiers"]
    prefix = "Programming Language :: Python :: 3."
    return ["3." + each.removeprefix(prefix) for each in classifiers if each.startswith(prefix)]


def uv_environment() -> dict[str, str]:
    """Returns the environment for uv. It names pip's package index, since uv does not read that."""
    command = [sys.executable, "-m", "pip", "config", "list"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    settings = dict(line.split("=", 1) for line in lines if "=" in line)
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": MACOS_VERSION}
    for section in (":env:", "install", "global"):
        if index := settings.get(f"{section}.index-url"):
            environment.setdefault("UV_DEFAULT_INDEX", index.strip("'"))
    return environment


def resolve(pyproject: Path, system: str, python: str, environment: dict[str, str]) -> str:
    """Returns why the dependencies cannot be installed from wheels, or "" if they can."""
    requirements = tomllib.loads(pyproject.read_text("utf-8"))["project"]["dependencies"]
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet"]
    command += ["--only-binary", ":all:", "--python", sys.executable, "--no-python-downloads"]
    command += ["--python-platform", SYSTEMS[system], "--python-version", python]
    result = subprocess.run(
        command, input="\n".join(requirements), env=environment, capture_output=True, text=True
    )
    return f"{system}, Python {python}:\n{result.stderr}" if result.returncode else ""


def check_wheels(pyproject: Path = ROOT / "pyproject.toml") -> None:
    """Exits with an error that names each target on which a wheel is missing."""
    pythons, environment = supported_pythons(pyproject), uv_environment()
    if not pythons:
        raise SystemExit(f"the classifiers of {pyproject} name no Python version")
    first, *others = product(SYSTEMS, pythons)
    # The first target runs alone, to fill uv's cache for the others.
    failures = [resolve(pyproject, *first, environment)]
    with ThreadPoolExecutor(4) as pool:
        failures += pool.map(lambda target: resolve(pyproject, *target, environment), others)
    if any(failures):
        raise SystemExit("\n".join(filter(None, failures)))
    print(f"wheels: all found for Python {', '.join(pythons)} on {', '.join(SYSTEMS)}")


if __name__ == "__main__":
    check_wheels()
