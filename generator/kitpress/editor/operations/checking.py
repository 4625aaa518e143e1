"""Checks a game, and finds the place that each finding is about."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from kitpress.editor.cells import CellAddress, cell_at
from kitpress.editor.elements import drawn_elements
from kitpress.editor.operations.rules import rules_at
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.workspace import Workspace
from kitpress.findings import Finding, Origin, Severity
from kitpress.translate.catalogue import catalogue_files, load_catalogue

MAX_FINDINGS = 500
_STEP_SECONDS = 0.02


class Reported(NamedTuple):
    code: str
    severity: Severity
    message: str
    hint: str
    file: str
    line: int
    column: int
    source: str
    """The line as it is written."""
    face: Face | None


class Checked(NamedTuple):
    is_complete: bool
    """Until it is, the rest is empty: ask again."""
    errors: int
    warnings: int
    findings: list[Reported]


class TextKey(NamedTuple):
    language: str
    context: str
    source: str


class Place(NamedTuple):
    """Where a finding is mended. If nothing is set, that is in its file."""

    cell: CellAddress | None = None
    element: str = ""
    text: TextKey | None = None
    in_rules: bool = False


def check(workspace: Workspace, options: dict[str, str]) -> Checked:
    """Does a little more of the check, and returns the findings once it is complete."""
    view = workspace.view(options)
    if not view.latest.advance(_STEP_SECONDS):
        return Checked(False, 0, 0, [])
    game, findings = view.latest.snapshot, view.latest.findings
    errors = sum(finding.severity == "error" for finding in findings)
    reported = [
        Reported(
            *(each.code, each.severity, each.message, each.hint, each.file, each.line, each.column),
            game.folder.line(each.file, each.line) or "",
            face_at_fault(game, each) if view.shown is view.latest else None,
        )
        for each in findings[:MAX_FINDINGS]
    ]
    return Checked(True, errors, len(findings) - errors, reported)


def face_at_fault(game: Snapshot, finding: Finding) -> Face | None:
    """Returns the face that a finding is about: the back, if the front alone does not give it."""
    name, _, row = finding._piece.rpartition(":")
    if game.compiled is None or name not in game.compiled.project.components:
        return None
    if game.compiled.project.components[name].back is None:
        return Face(name, int(row))
    on_front = game.piece(Face(name, int(row))).log.findings
    is_front = any(replace(each, severity=finding.severity) == finding for each in on_front)
    return Face(name, int(row), "front" if is_front else "back")


def place_of(workspace: Workspace, finding: Reported) -> Place:
    """Returns the cell, element, translation or rule that a finding stands at."""
    game = workspace.view({}, mapped=True).latest.snapshot
    if game.fault:
        return Place()
    at = Origin(finding.file, finding.line, finding.column)
    for language, file in catalogue_files(game.folder).items():
        if file == at.file and finding.code not in ("syntax", "duplicate-key"):
            catalogue = load_catalogue(game.folder, language)
            entries = catalogue.entries if catalogue else []
            keys = (TextKey(language, *each.key) for each in entries if each.at.line == at.line)
            return Place(text=next(keys, None))
    if cell := cell_at(game, at):
        return Place(cell=cell)
    if finding.face and (element := _element_at(game, finding.face, at)):
        return Place(element=element)
    rules = rules_at(game)
    if rules and rules.file == at.file:
        return Place(in_rules=not rules.path or _holds(game, rules.file, rules.path, at))
    return Place()


def _element_at(game: Snapshot, face: Face, at: Origin) -> str:
    written = (drawn.written for drawn in drawn_elements(game, face))
    holders = [each for each in written if each.file == at.file and _holds(game, *each, at)]
    return max(holders, key=lambda each: len(each.path)).id if holders else ""


def _holds(game: Snapshot, file: str, path: tuple[str | int, ...], at: Origin) -> bool:
    node = game.yaml(file).find(path)
    return node is not None and any(each.position == at[1:3] for each in node.walk())
