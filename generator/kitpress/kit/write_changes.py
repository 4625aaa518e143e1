"""Writes `changes.pdf`: a list of what has changed since a tag, and then those pieces."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from pathlib import Path

from kitpress import press
from kitpress.export import Encoder, write_pdf
from kitpress.findings import Findings
from kitpress.kit.change_notes import ChangeNotes
from kitpress.kit.changes import Change, find_changes
from kitpress.kit.designs import Design, Version
from kitpress.kit.document import Document, compile
from kitpress.kit.tags import open_tag
from kitpress.press import print_order, services
from kitpress.press.changes_page import ChangeEntry, changes_pages
from kitpress.scene import Color, Drawing, Group, Page, Shape, Stack, Stroke
from kitpress.text import Span

_MAX_APART = 4
"""When more designs than this have changed in the same way, they share one entry."""
_NAMES_PER_ENTRY = 60
_EDGE = Stroke(Color(0.5, 0.5, 0.5), 0.4)


def write_changes(
    document: Document, stacks: list[Stack], encoder: Encoder, folder: Path
) -> list[str]:
    """Writes the file, from all of a document's drawn `stacks`. Returns notes for the user."""
    options, project, words = document.options, document.project, document.context.translator
    tagged, tagged_folder = open_tag(project.game.folder, options.since)
    # Pieces are drawn under other numbers too, so what is found then must not be reported.
    current, scratch = copy(project), Encoder()
    current.findings = Findings()
    before, now = (
        Version(compile(p, document.language, options), scratch) for p in (tagged, current)
    )
    changes = find_changes(before, now)
    out, added = sum(c.take_out for c in changes), sum(c.put_in for c in changes)
    remarks = [
        words.own("Pieces to take out: {out}. Pieces to put in: {added}.", out=out, added=added)
    ]
    remarks = remarks if changes else [words.own("No piece has changed.")]
    has_new_rules = not options.only and _rules(before) != _rules(now) and bool(document.rule_pages)
    remarks += [words.own("The rules have changed.")] * has_new_rules

    drawer = press.TextDrawer(document.context.typesetter, words)
    entries = list(_entries(changes, before, now))
    listed = changes_pages(
        document.title, tagged_folder.tag, remarks, entries, drawer, options.paper
    )
    printed = [stack for stack in _picked(stacks, changes) if stack.pieces]
    skipped = [stack for stack in printed if not services.framing(stack, options, 0)]
    pages, flip = _piece_pages(
        [stack for stack in printed if stack not in skipped], options, drawer
    )
    listed += [Page(Group(()), options.paper)] * (bool(flip) and len(listed) % 2)
    folder.mkdir(parents=True, exist_ok=True)
    path, title, language = folder / "changes.pdf", document.title, document.language
    write_pdf(path, chain(listed, pages), encoder, title=title, language=language, flip=flip)
    summary = f"take out {out:,}, and put in {added:,}" if changes else "no piece has changed"
    return [
        f"Since {tagged_folder.tag}: {summary}",
        *["The rules have changed. A build without --since writes rules.pdf"] * has_new_rules,
        *(services.skipped(stack, options) for stack in skipped),
    ]


def _rules(version: Version) -> list[bytes]:
    return [version.fingerprint(page.node) for page in version.document.rule_pages]


def _picked(stacks: list[Stack], changes: list[Change]) -> Iterator[Stack]:
    """Yields each stack with just the copies to put in."""
    for stack in stacks:
        pieces = (
            stack.pieces[change.new.position]._replace(count=change.put_in)
            for change in changes
            if change.new and change.put_in and change.new.component == stack.id
        )
        yield replace(stack, pieces=tuple(pieces))


def _piece_pages(
    stacks: list[Stack], options: press.PrintOptions, drawer: press.TextDrawer
) -> tuple[Iterable[Page], str]:
    """Returns the pages of the pieces, and the edge to turn the paper on if it is duplex."""
    if options.layout == "pages":
        return chain.from_iterable(services.piece_pages(stack, options) for stack in stacks), ""
    sheets = press.Imposer(options, drawer).together(_merged(stacks, options))
    pages = print_order.pages(print_order.in_order(sheets, options), options, drawer)
    return pages, options.flip if print_order.is_duplex(sheets, options) else ""


def _merged(stacks: list[Stack], options: press.PrintOptions) -> list[Stack]:
    """Joins the stacks whose pieces are cut alike, so that they fill each other's sheets."""
    alike: dict[object, list[Stack]] = {}
    for stack in stacks:
        has_backs = any(piece.back is not None for piece in stack.pieces)
        is_apart = stack.board or stack.cut or stack.whole_page
        key = stack.size, stack.shape, has_backs and options.layout == "gutterfold"
        alike.setdefault(stack.id if is_apart else key, []).append(stack)
    return [
        replace(
            same[0],
            title=" + ".join(stack.title for stack in same),
            # Pieces with backs come first, so that fewer sheets go through the printer twice.
            pieces=tuple(sorted((p for s in same for p in s.pieces), key=lambda p: p.back is None)),
        )
        for same in alike.values()
    ]


def _entries(changes: list[Change], before: Version, now: Version) -> Iterator[ChangeEntry]:
    """Yields the list's entries, component by component."""
    describe, words = ChangeNotes(before, now), now.document.context.translator
    alike: dict[str, dict[tuple[str, ...], list[Change]]] = {
        name: {} for name in now.document.chosen
    }
    for change in changes:
        alike.setdefault(_design(change).component, {}).setdefault(describe(change), []).append(
            change
        )
    for name, by_notes in alike.items():
        document = (now if name in now.document.project.components else before).document
        renderer = document.renderer.component(name)
        for notes, group in by_notes.items():
            is_whole = (
                sum(change.put_in for change in group) == sum(renderer.copies)
                and len(group) > _MAX_APART
            )
            size = len(group) if is_whole else _NAMES_PER_ENTRY if len(group) > _MAX_APART else 1
            for part in (group[start : start + size] for start in range(0, len(group), size)):
                names = (
                    _name(
                        change,
                        now if change.new else before,
                        renderer.title,
                        with_copies=len(part) > 1,
                    )
                    for change in part
                )
                yield ChangeEntry(
                    renderer.title,
                    words.own("All of them") if is_whole else words.join(names),
                    [_with_icons(note, now.document) for note in notes],
                    sum(change.take_out for change in part),
                    sum(change.put_in for change in part),
                    cache(partial(_pictures, part[0], before, now)),
                )


def _with_icons(note: str, document: Document) -> list[Span]:
    """Returns a note with its icons drawn. Any other markup stays as it was typed."""
    parts = re.split(r"(:[\w-]+:)", note)
    return [
        Span("", icon=part[1:-1]) if index % 2 and document.context.icon(part[1:-1]) else Span(part)
        for index, part in enumerate(parts)
        if part
    ]


def _design(change: Change) -> Design:
    design = change.new or change.old
    assert design is not None
    return design


def _name(change: Change, version: Version, title: str, *, with_copies: bool) -> str:
    """Returns a design's name, with its copies if it shares an entry and has several."""
    design = _design(change)
    name = (
        title
        if design.name == design.component
        else " ".join(version.printed_name(design).split())[:80]
    )
    copies = change.take_out or change.put_in
    return f"{name}\u00a0×{copies}" if with_copies and copies > 1 else name


def _pictures(
    change: Change, before: Version, now: Version
) -> tuple[Drawing | None, Drawing | None]:
    """Draws the piece to take out and the one to put in. A tag keeps no replaced picture."""
    old, new = change.old if change.take_out else None, change.new if change.put_in else None
    is_back = bool(old and new and old.look.front == new.look.front and not old.look.replaced)
    return (
        _picture(old, before, is_back) if old and not old.look.replaced else None,
        _picture(new, now, is_back) if new else None,
    )


def _picture(design: Design, version: Version, is_back: bool) -> Drawing:
    document, piece = version.document, version.piece(design)
    stack = (document.stack if design.row is None else document.empty_stack)(design.component)
    face = Group((piece.back if is_back and piece.back else piece.front,), clip=stack.outline)
    return Drawing(Group((face, Shape(stack.outline, stroke=_EDGE))), stack.size)
