"""Chooses the components and rows to print, from `optional`, `--only` and `--with`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from kitpress.content import Component, fold
from kitpress.findings import did_you_mean
from kitpress.press import PrintOptions, UnsuitableOptionsError
from kitpress.scene import Stack


def choose(components: Mapping[str, Component], options: PrintOptions) -> dict[str, list[str]]:
    """Returns the ids of the components to print, each with its rows: none for all of them."""
    only: dict[str, list[str]] = {}
    last = ""
    for entry in options.only:
        name, colon, row = entry.partition(":")
        if not colon and name not in components and only.get(last):
            name, row = last, entry  # `cards:Orc,Elf` names two rows.
        last = _known(name.strip(), components, "only")
        only.setdefault(last, []).extend([row.strip()] if row else [])
    added = [_known(name, components, "with") for name in options.with_]
    return {
        name: only.get(name, [])
        for name, component in components.items()
        if name in only or name in added or not (only or component.optional)
    }


def _known(name: str, components: Mapping[str, Component], key: str) -> str:
    if name not in components:
        hint = did_you_mean(name, components)
        raise UnsuitableOptionsError((key,), f'there is no component "{name}"', hint)
    return name


def with_rows(stack: Stack, rows: list[str]) -> Stack:
    """Returns the stack with just these rows, or whole if none is named."""
    if not rows:
        return stack
    ids = {fold(piece.id): piece.id for piece in stack.pieces}
    for row in rows:
        if fold(row) not in ids:
            hint = did_you_mean(row, ids.values())
            raise UnsuitableOptionsError(("only",), f'{stack.id} has no row "{row}"', hint)
    wanted = set(map(fold, rows))
    return replace(stack, pieces=tuple(p for p in stack.pieces if fold(p.id) in wanted))
