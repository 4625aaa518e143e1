"""Numbers, outlines and content names, as PDF and SVG write them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import Generic, TypeVar

from kitpress.scene import Matrix, Outline

_PDF_STEPS = {"M": b"%g %g m ", "L": b"%g %g l ", "C": b"%g %g %g %g %g %g c ", "Z": b"h "}
_SVG_STEPS = {"M": b"M%g %g ", "L": b"L%g %g ", "C": b"C%g %g %g %g %g %g ", "Z": b"Z"}
_EXPONENT = re.compile(rb"[\d.]+e[-+]\d+")

Key = TypeVar("Key")
Result = TypeVar("Result")


class Memo(dict[Key, Result], Generic[Key, Result]):
    """Results by key, made on first use and forgotten when there are too many.

    A hit costs only a dictionary look-up, which matters for the words of a large deck.
    """

    def __init__(self, make: Callable[[Key], Result], limit: int) -> None:
        self._make, self._limit = make, limit

    def __missing__(self, key: Key) -> Result:
        result = self._make(key)
        if len(self) >= self._limit:
            self.clear()
        self[key] = result
        return result


def numbers(template: bytes, values: tuple[float, ...]) -> bytes:
    """Fills each `%g ` of a template."""
    text = template % values
    if b"e" in text:  # PDF has no exponents.
        text = _EXPONENT.sub(lambda match: b"%.9f" % float(match[0]), text)
    # 0.0 and -0.0 are one key to a cache, so they must be written alike.
    return text.replace(b"-0 ", b"0 ")


def pdf_matrix(matrix: Matrix) -> bytes:
    return numbers(b"%g %g %g %g %g %g cm ", matrix)


def svg_matrix(matrix: Matrix) -> str:
    return f"matrix({numbers(b'%g %g %g %g %g %g ', matrix).decode().rstrip()})"


@lru_cache(maxsize=2048)
def pdf_path(outline: Outline) -> bytes:
    return _path(outline, _PDF_STEPS)


@lru_cache(maxsize=2048)
def svg_path(outline: Outline) -> str:
    return _path(outline, _SVG_STEPS).decode().rstrip()


def _path(outline: Outline, steps: dict[str, bytes]) -> bytes:
    template = b"".join([steps[verb] for verb, _ in outline])
    return numbers(template, tuple([value for _, values in outline for value in values]))


def content_name(prefix: str, *parts: bytes) -> str:
    """The same for the same content, in any process and in any order of drawing."""
    digest = blake2b(digest_size=6)
    for part in parts:
        digest.update(part)
    return prefix + digest.hexdigest()
