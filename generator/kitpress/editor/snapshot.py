"""`Snapshot`: a game as it is saved at one moment, with one language and set of print options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from kitpress.content import Folder, Table, Value, templates
from kitpress.editor.splices.yaml_file import YamlFile
from kitpress.findings import BUILT_IN, Finding, Findings, Origin, UsageError
from kitpress.kit import pipeline
from kitpress.kit.document import Document, compile
from kitpress.kit.preflight import report_option_errors
from kitpress.kit.project import Project
from kitpress.layout import RenderedPiece
from kitpress.press import read_flags, resolve_options
from kitpress.tables import tables_of

Options = Mapping[str, str]
"""Options of `kitpress build`, as typed."""
Side = Literal["front", "back"]

OPTIONS = ("lang", "paper", "ink", "layout", "preset", "with")
"""Those that a page may choose. None of them names a file."""


class Face(NamedTuple):
    """One side of one row's piece."""

    component: str
    row: int
    side: Side = "front"


class Snapshot:
    """Reads and compiles a game, and draws none of it until asked.

    With `mapped`, it is for editing: it has source maps, and skips the checks of the whole game.
    """

    def __init__(
        self, folder: Folder, options: Options, engine: Path | None, *, mapped: bool
    ) -> None:
        self.folder, self.findings = folder, Findings()
        chosen = {name: options[name] for name in OPTIONS if options.get(name)}
        self.flags = read_flags({**chosen, "draft": "true", "only": ""})
        self.compiled: Document | None = None
        self._yaml: dict[str, YamlFile] = {}
        if project := Project.open(folder, self.findings, engine=engine):
            self._compile(project, mapped)
        self.errors = [found for found in self.findings if found.severity == "error"]
        """Those of reading and compiling. Drawing may add more to `findings`."""

    def _compile(self, project: Project, mapped: bool) -> None:
        if mapped:
            options = resolve_options(project.game, self.flags, self.findings)
            options = replace(options, lang=self.flags.lang)
        else:
            options = pipeline.prepare(project, self.flags)
        with report_option_errors(project, options, self.flags):
            language = pipeline.languages(project, options)[0]
            self.compiled = compile(project, language, options, source_map=mapped)
            for name in project.components:
                self.compiled.renderer.component(name)

    @cached_property
    def fault(self) -> Finding | None:
        """The error, if there is one, that leaves the game or a whole component undrawn."""
        components = self.compiled.project.game.components.values() if self.compiled else ()
        if self.compiled is None or any(
            each.faulty("size", "rows", "front") for each in components
        ):
            return next(iter(self.errors), None)
        return next((error for error in self.errors if error.code == "syntax"), None)

    @property
    def document(self) -> Document:
        if self.compiled is None:
            error = self.errors[0]
            raise UsageError(f"{error.file}, line {error.line}: {error.message}")
        return self.compiled

    @property
    def tables(self) -> list[Table]:
        """The game's tables, as they are in their files."""
        typed = tables_of(self.document.project.game).as_typed
        return list({t.at[:3]: t for t in typed if not t.at.built_in and t.columns}.values())

    def piece(self, face: Face) -> RenderedPiece:
        """Draws a face's piece. For a front, the back is left out."""
        document, (component, row, side) = self.document, face
        if component not in document.project.components:
            raise UsageError(f'There is no component "{component}".')
        renderer = document.renderer.component(component)
        if not 0 <= row < len(renderer.copies):
            raise UsageError(f"{renderer.title} has no row {row + 1}.")
        return (renderer.without_back if side == "front" else renderer).render(row)

    def value(self, name: str) -> Value:
        """Returns the values in one of the game's YAML files, or in a built-in one."""
        return self._folder_of(name).yaml(name, Origin(name), Findings())

    def yaml(self, name: str) -> YamlFile:
        """Returns such a file as it is written."""
        if name not in self._yaml:
            self.value(name)
            self._yaml[name] = YamlFile(self._folder_of(name).source(name, Origin(name)))
        return self._yaml[name]

    def _folder_of(self, name: str) -> Folder:
        return templates() if name.startswith(BUILT_IN) else self.folder
