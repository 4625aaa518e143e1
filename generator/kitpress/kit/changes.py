"""Compares a game with one of its tags: which pieces to take out, and which to print."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from kitpress.content import fold
from kitpress.kit.designs import Design, Version


class Change(NamedTuple):
    """One design that is new, gone, changed, or has another number of copies."""

    old: Design | None
    new: Design | None
    take_out: int
    put_in: int
    is_redrawn: bool = False


def find_changes(before: Version, now: Version) -> list[Change]:
    """Returns the changes, in the order of the game's rows. Designs that are gone come first."""
    options, chosen = now.document.options, now.document.chosen
    printed = [
        name
        for name, component in before.document.project.components.items()
        if (name in chosen if options.only else not component.optional or name in options.with_)
    ]
    old = [design for name in printed for design in before.designs(name)]
    new = [design for name in chosen for design in now.designs(name)]
    partners = _pair(old, new, before, now)
    kept = {id(design) for design in partners.values()}
    changes = [Change(design, None, design.copies, 0) for design in old if id(design) not in kept]
    for index, design in enumerate(new):
        if (was := partners.get(index)) is None:
            changes.append(Change(None, design, 0, design.copies))
        elif before.look(was, was.numbers) != now.look(design, was.numbers):
            changes.append(Change(was, design, was.copies, design.copies, is_redrawn=True))
        elif more := design.copies - was.copies:
            changes.append(Change(was, design, max(-more, 0), max(more, 0)))
    return [change for change in changes if _is_wanted(change, chosen)]


def _is_wanted(change: Change, chosen: dict[str, list[str]]) -> bool:
    """Returns whether `--only` names this design, or names no rows of its component."""
    design = change.new or change.old
    assert design is not None
    rows = set(map(fold, chosen.get(design.component, ())))
    return not rows or not rows.isdisjoint(map(fold, (design.key, design.name)))


def _pair(old: list[Design], new: list[Design], before: Version, now: Version) -> dict[int, Design]:
    """Returns the old design that each new one follows, by index. Surer likenesses come first."""
    likenesses: list[Callable[[Design, Version], Hashable]] = [
        lambda design, _: (design.component, design.key, design.look),
        lambda design, _: (design.component, design.look),
        lambda design, _: design.look,
        lambda design, _: (design.component, design.name),
        lambda design, _: (design.component, design.key),
        lambda design, _: (design.name, design.look.cut),
        _without_name,
    ]
    partners: dict[int, Design] = {}
    for likeness in likenesses:
        taken, waiting = set(map(id, partners.values())), dict[Hashable, deque[Design]]()
        for design in (design for design in old if id(design) not in taken):
            waiting.setdefault(likeness(design, before), deque()).append(design)
        for index, design in enumerate(new):
            if index not in partners and (alike := waiting.get(likeness(design, now))):
                partners[index] = alike.popleft()
    return partners


def _without_name(design: Design, version: Version) -> Hashable:
    """Returns what a renamed design keeps: its other cells, if it has some."""
    others = tuple(
        pair for pair in cells(design, version) if pair[1] not in (design.name, design.key)
    )
    return (design.component, others) if sum(bool(cell) for _, cell in others) > 1 else id(design)


def cells(design: Design, version: Version) -> Iterator[tuple[str, str]]:
    """Yields the header and the text of each of a design's cells, except its count."""
    table = version.document.project.components[design.component].rows
    if table is not None and design.row is not None:
        for column, header in enumerate(table.columns):
            if column != table.find("count"):
                yield str(header), table.rows[design.row].cells[column].strip()
