"""A group's `clip` key: the shape outside which its children are hidden."""

from __future__ import annotations

import re
from typing import Annotated

from kitpress.artwork import parse_path
from kitpress.content import Parser
from kitpress.content.scalars import read_bool
from kitpress.findings import Problem
from kitpress.scene import Box, Matrix, Outline, paths

MAX_PATH = 500_000
_SHAPES = {"ellipse": paths.ellipse, "hex": paths.hexagon}
_MEANT = {"circle": "ellipse", "oval": "ellipse", "round": "ellipse", "hexagon": "hex"}
_EXPECTS = "true, ellipse, hex or SVG path data"


def _read_clip(text: str) -> bool | str | Outline:
    word = text.strip().lower()
    if word in _SHAPES:
        return word
    if re.match(r"m\s*[-+.\d]", word):
        return parse_path(text, MAX_PATH)
    try:
        return word != "none" and read_bool(text)
    except Problem:
        hint = f'did you mean "{_MEANT[word]}"?' if word in _MEANT else f"write {_EXPECTS}"
        raise Problem("bad-value", f'"{text[:40]}" is not a shape to clip to', hint) from None


Clip = Annotated[bool | str | Outline, Parser(_read_clip, _EXPECTS)]


def clip_outline(clip: Clip, box: Box, with_bleed: Box, radius: float) -> Outline:
    """Returns the outline of a clip. Path data is measured from `box`; a shape fills the other."""
    if isinstance(clip, tuple):
        return paths.transformed(clip, Matrix.move(box.x, box.y))
    if isinstance(clip, str):
        return _SHAPES[clip](with_bleed)
    return paths.rectangle(with_bleed, radius)
