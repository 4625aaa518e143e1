"""Runs a renderer in a process of its own, since a stranger's file can hang or crash it."""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Mapping

from kitpress.findings import Problem
from kitpress.scene import Size

_SECONDS = 60
_MAX_PIXELS = 50_000_000
_MAX_SIDE = 30_000


def bounded_pixels(needed: Size) -> tuple[int, int]:
    """Returns a size to render at: `needed` in whole pixels, or less if that is too many."""
    share = min(1, math.sqrt(_MAX_PIXELS / max(1, needed.width * needed.height)))
    width, height = (max(1, min(math.ceil(side * share), _MAX_SIDE)) for side in needed)
    return width, height


def run_isolated(
    arguments: list[str], request: Mapping[str, object], name: str, hint: str
) -> bytes:
    """Runs Python with a request as its input, and returns its output. Raises `Problem`."""
    import subprocess

    try:
        return subprocess.run(
            [sys.executable, "-P", *arguments],
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired:
        raise Problem("limit", f"{name} takes over {_SECONDS} s to draw", hint) from None
    except subprocess.CalledProcessError:
        raise Problem("bad-value", f"{name} cannot be drawn", hint) from None
