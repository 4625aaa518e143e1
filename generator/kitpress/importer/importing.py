"""Runs `kitpress import`: chooses the importer for the user's files, and writes its game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitpress.content import GAME_FILE
from kitpress.content.serialize import SCHEMA_FILE
from kitpress.content.themes import theme_names
from kitpress.findings import UsageError, did_you_mean
from kitpress.import_base.request import Corrections, Draft
from kitpress.importer.faces.importing import are_faces, import_faces
from kitpress.importer.import_tables import import_tables
from kitpress.importer.rules.importing import find_rulebook, import_rules
from kitpress.importer.sample_check import check_quickly
from kitpress.kit.results import Report
from kitpress.scaffold.schema import schema_text
from kitpress.scaffold.writing import check_no_game, title_from, write_new_files


class InputKind(NamedTuple):
    """One kind of input that `import` takes."""

    name: str
    """What `--as` calls it."""
    accepts: Callable[[Sequence[str]], bool]
    """Returns whether the files are of this kind, when `--as` does not say."""
    make_draft: Callable[[Sequence[str], Corrections], Draft]


def _is_pdf(files: Sequence[str]) -> bool:
    return all(file.lower().endswith(".pdf") for file in files)


def _import_pages(files: Sequence[str], corrections: Corrections) -> Draft:
    from kitpress.importer.pages.importing import import_pages  # It loads Pillow.

    return import_pages(files, corrections)


INPUT_KINDS = (
    InputKind("pages", _is_pdf, _import_pages),
    InputKind("faces", are_faces, import_faces),
    InputKind("tables", lambda files: True, import_tables),
)
"""The first that accepts the files is used. Tables accept anything, so they come last.

A rulebook may come with any of them, so it is taken out first.
"""


def draft_game(files: Sequence[str], corrections: Corrections) -> Draft:
    """Returns the game that the files would make, with every guess. It writes nothing.

    Raises `UnreadableError` for files with errors, and `UsageError` for wrong corrections.
    """
    theme, themes = corrections.theme, theme_names()
    if theme and theme not in themes:
        raise UsageError(f'--theme: "{theme}" is no theme; {did_you_mean(theme, themes)}')
    draft = _draft_by_kind(files, corrections)
    game = draft.files[GAME_FILE]
    if theme and isinstance(game, bytes) and b"\ntheme: " not in game:
        draft.files[GAME_FILE] = game.replace(
            b"\ntitle: ", f"\ntheme: {theme}\ntitle: ".encode(), 1
        )
    return draft


def _draft_by_kind(files: Sequence[str], corrections: Corrections) -> Draft:
    if rulebook := find_rulebook(files, corrections):
        rest = [file for file in files if file != rulebook]
        return import_rules(rulebook, corrections, partial(draft_game, rest) if rest else None)
    stated = next((kind for kind in INPUT_KINDS if kind.name == corrections.kinds.get("")), None)
    if stated:
        others = {file: kind for file, kind in corrections.kinds.items() if file}
        return stated.make_draft(files, replace(corrections, kinds=others))
    return next(kind for kind in INPUT_KINDS if kind.accepts(files)).make_draft(files, corrections)


def import_files(files: Sequence[str], folder: Path, corrections: Corrections) -> Draft:
    """Writes the game that the files make into `folder`, and returns it."""
    check_no_game(folder)
    if not corrections.title:
        corrections = replace(corrections, title=title_from(folder), title_is_guess=True)
    draft = draft_game(files, corrections)
    write_new_files(folder, {**draft.files, SCHEMA_FILE: schema_text().encode()})
    return draft


def check_imported(folder: Path) -> Report:
    """Checks a new game. A character that no font has is only a warning here."""
    report = check_quickly(folder)
    findings = (
        replace(finding, severity="warning") if finding.code == "missing-glyph" else finding
        for finding in report.findings
    )
    return replace(report, findings=tuple(findings))
