"""Describes the contents of a kit, for its cover."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from kitpress.scene import Drawing, Stack


@dataclass(frozen=True, eq=False, repr=False)
class KitContents:
    """The components, what else players need, the omitted optional components, and the title."""

    stacks: Sequence[Stack]
    needs: Sequence[str]
    left_out: Mapping[str, str]
    """The title of each optional component that is not printed, by id."""
    draw_title: Callable[[float], Drawing]
    optional: Collection[str] = ()
    """The ids of the optional components."""
