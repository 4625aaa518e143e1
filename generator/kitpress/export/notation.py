"""Formats numbers, matrices, paths and resource names for PDF and SVG."""

from __future__ import annotations

import re
from functools import lru_cache
from hashlib import sha256

from kitpress.scene import Matrix, Outline

_PDF_STEPS = {"M": b"%g %g m ", "L": b"%g %g l ", "C": b"%g %g %g %g %g %g c ", "Z": b"h "}
_SVG_STEPS = {"M": b"M%g %g ", "L": b"L%g %g ", "C": b"C%g %g %g %g %g %g ", "Z": b"Z"}
_EXPONENT = re.compile(rb"[\d.]+e[-+]\d+")


def numbers(template: bytes, values: tuple[float, ...]) -> bytes:
    """Returns the template with each `%g ` replaced by a number."""
    text = template % values
    if b"e" in text:  # PDF has no exponents.
        text = _EXPONENT.sub(lambda match: b"%.9f" % float(match[0]), text)
    # 0.0 and -0.0 are one key to a cache, so they must be written alike.
    return text.replace(b"-0 ", b"0 ")


@lru_cache(maxsize=2048)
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
    """Returns a name made from a hash of the content, so it is the same in every process."""
    digest = sha256()
    for part in parts:
        digest.update(part)
    return prefix + digest.hexdigest()[:12]
