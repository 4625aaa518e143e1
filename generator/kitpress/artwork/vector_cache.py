"""Keeps SVG drawings on disk as scene nodes, which are far quicker to load than to read anew."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from kitpress import scene
from kitpress.artwork.omission import Omission
from kitpress.disk_cache import cache_folder, cached
from kitpress.scene import Color, Drawing


class Vectors(NamedTuple):
    """An SVG file as vectors, with what is left out of it."""

    drawing: Drawing
    warnings: list[Omission]


def cached_vectors(
    name: str, data: bytes, tint: Color | None, draw: Callable[[], Vectors | None]
) -> Vectors | None:
    """Returns what `draw` does: None for a drawing that depends on more than its own file."""
    drawn: list[Vectors | None] = []

    def compute() -> bytes:
        drawn.append(draw())
        with suppress(RecursionError):
            return pickle.dumps(drawn[0])
        return pickle.dumps(None)

    if cache_folder() is None:
        return draw()
    saved = cached(("svg vectors", name, data, tint), compute)
    if drawn:
        return drawn[0]
    with suppress(Exception):  # `pickle` may raise any error for data that it cannot read.
        vectors = _SceneReader(io.BytesIO(saved)).load()
        if vectors is None or isinstance(vectors, Vectors):
            return vectors
    return draw()


class _SceneReader(pickle.Unpickler):
    """Makes nothing but the classes of a scene, so an entry cannot run code."""

    def find_class(self, module: str, name: str) -> type:
        found = {"Vectors": Vectors, "Omission": Omission}.get(name) or vars(scene).get(name)
        if not isinstance(found, type):
            raise pickle.UnpicklingError(name)
        return found
