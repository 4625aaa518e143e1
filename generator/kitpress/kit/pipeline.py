"""Loads, checks and builds a game. A check is a build that writes nothing."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from kitpress.content import read_language
from kitpress.files import system_error
from kitpress.findings import Findings, Problem, UsageError, did_you_mean
from kitpress.kit.component_checks import check_components
from kitpress.kit.content_checks import check_content
from kitpress.kit.document import Document, compile
from kitpress.kit.download_page import write_download_page
from kitpress.kit.download_pdfs import write_editions
from kitpress.kit.downloads import describe, draw_picture
from kitpress.kit.manifest import Sources, hash_sources, replace_kit
from kitpress.kit.output_folder import locked, refuse_links
from kitpress.kit.parallel import ParallelRenderer, Progress
from kitpress.kit.preflight import report_option_errors
from kitpress.kit.project import GamePath, Project, find_game
from kitpress.kit.results import Game, Report
from kitpress.kit.staging import SCRATCH, Stage, recover
from kitpress.kit.write import assemble, write
from kitpress.press import PrintOptions, UnsuitableOptionsError, resolve_options
from kitpress.processes import in_background
from kitpress.text.locales import parents

_MAX_ROWS_TO_FORK = 500
"""A larger game keeps every core busy, so a process for its picture would gain nothing."""


class _StagedKit(NamedTuple):
    stage: Stage
    notes: list[str]
    about: dict[str, str]
    """What the download page says of this kit."""
    sources: Sources


def load(game: GamePath) -> Game:
    """Reads a game without drawing it."""
    folder, findings = find_game(game), Findings()
    project = Project.open(folder, findings)
    if project is None:
        return Game(folder=folder.root, findings=tuple(findings))
    return Game(
        folder=folder.root,
        title=str(project.game.title),
        engine=str(project.game.engine),
        languages=tuple(project.languages),
        components=tuple(project.components),
        findings=tuple(findings),
    )


def check(
    game: GamePath,
    flags: PrintOptions,
    progress: Progress | None = None,
    engine: GamePath | None = None,
) -> Report:
    """Finds all that is wrong with a game. `flags` replace the game's own print options."""
    return build(game, None, flags, progress, engine=engine)


def build(
    game: GamePath,
    out: Path | None,
    flags: PrintOptions,
    progress: Progress | None = None,
    on_wait: Callable[[], None] | None = None,
    engine: GamePath | None = None,
) -> Report:
    """Checks a game, and writes each language to `out`. After an error, it writes nothing.

    `on_wait` is called if it has to wait for another build into the same folder.
    """
    folder, findings, started = find_game(game), Findings(), time.time()
    project = Project.open(folder, findings, engine=engine)
    if project is None:
        return Report(findings=tuple(findings), facts={}, _folder=folder)
    options = prepare(project, flags)
    if options.since:
        options = _for_changes(options, flags)
    files: list[Path] = []
    notes: list[str] = []
    try:
        with report_option_errors(project, options, flags), ExitStack() as exits:
            if out is not None:
                refuse_links(out, folder.root)
                recover(out / folder.name, has_lock=exits.enter_context(locked(out, on_wait)))
            kits, used_by_all = [], folder.used
            for language in languages(project, options):
                folder.used = set(used_by_all)
                document = compile(project, language, options)
                if out is None or findings.failed:
                    document.check(ParallelRenderer(document, None, progress).stack)
                else:
                    refuse_links(out / folder.name / language, folder.root)
                    stage = exits.enter_context(Stage(out / folder.name / language))
                    with ExitStack() as tasks:
                        kits.append(_stage_kit(document, stage, progress, started, tasks))
            if out is not None and not findings.failed:
                files, notes = _commit(kits, project, options, out)
    except OSError as error:
        # The scratch folder is gone by now, and its name would mean nothing.
        named = error.filename and SCRATCH not in str(error.filename)
        where = f" {error.filename}" if named else f" in {out}"
        advice = "Free some space, close any program that has the files open, or use -o FOLDER."
        raise system_error(error, f"cannot write{where}", advice) from error
    return Report(
        findings=tuple(findings),
        facts=project.facts,
        files=tuple(files),
        notes=tuple(dict.fromkeys(notes)),
        _folder=folder,
        _summary=project.engine.summary() if project.engine else "",
    )


def prepare(project: Project, flags: PrintOptions) -> PrintOptions:
    """Checks what is the same in every language, and returns the options to compile with."""
    options = resolve_options(project.game, flags, project.findings)
    project.check()
    check_components(project)
    check_content(project)
    return options


def _for_changes(options: PrintOptions, flags: PrintOptions) -> PrintOptions:
    """Returns the options for `--since`, which writes one PDF whatever the game's `print` says."""
    others = {
        "format": flags.given("format") and "pdf" not in flags.format,
        "booklet": flags.booklet,
        "downloads": flags.downloads,
    }
    for name in (name for name, is_given in others.items() if is_given):
        raise UsageError(f"--since writes only changes.pdf; leave out --{name}")
    return replace(options, format=("pdf",), booklet=False, downloads=False)


def languages(project: Project, options: PrintOptions) -> list[str]:
    """Returns the languages that the options ask for; by default, the game's own."""
    known, wanted = project.languages, options.lang
    if "all" in wanted:
        return known
    return list(dict.fromkeys(_language(tag, known) for tag in wanted)) or known[:1]


def _language(tag: str, known: list[str]) -> str:
    if tag == "pseudo":
        return tag
    try:
        tag = read_language(tag)
    except Problem as problem:
        raise UsageError(f"--lang: {problem.message}; {did_you_mean(tag, known)}") from None
    tag = next((each for each in (tag, *parents(tag)) if each in known), tag)
    if tag not in known:
        raise UnsuitableOptionsError(
            ("lang",),
            f"this game is in {', '.join(known)}, and not in {tag}",
            f"`kitpress translate GAME {tag}` starts a translation",
        )
    return tag


def _stage_kit(
    document: Document, stage: Stage, progress: Progress | None, started: float, tasks: ExitStack
) -> _StagedKit:
    """Draws a document and, unless it has errors, writes its files to the stage.

    `tasks` ends the work that it starts in the background.
    """
    renderer, options = ParallelRenderer(document, stage.scratch, progress), document.options
    exporter = renderer.exporter
    picture: Callable[[], str] | None = None
    if not options.only and not options.since:
        rows = sum(len(c.rows.rows) for c in document.project.components.values() if c.rows)
        picture = cache(partial(draw_picture, document))
        if rows < _MAX_ROWS_TO_FORK:
            picture = tasks.enter_context(in_background(picture, renderer.jobs))
        else:
            renderer.meanwhile.append(picture)
    stacks = document.check(renderer.stack, partial(exporter.start_svgs, renderer.jobs, tasks))
    if document.project.findings.failed:
        return _StagedKit(stage, [], {}, {})
    kit, folder = assemble(document, stacks), document.project.game.folder
    if options.since:
        from kitpress.kit.write_changes import write_changes

        notes = write_changes(document, stacks, exporter.encoder, stage.folder)
        return _StagedKit(
            stage, notes, {}, hash_sources(folder, folder.used, stage.destination.name, started)
        )
    notes = write(kit, exporter.encoder, stage.folder, stage.destination)
    exporter.finish_svgs(kit.stacks, stage.folder)
    if options.downloads:
        write_editions(document, stage, progress)
    if "html" in options.format:
        notes += _write_html(document, stage.folder)
    if not options.only and (ids := ",".join(s.id for s in stacks if s.id not in document.chosen)):
        notes.append(f"Optional, and left out: {ids}. To print them, add --with {ids}")
    about = describe(document, picture()) if picture else {}
    return _StagedKit(
        stage, notes, about, hash_sources(folder, folder.used, stage.destination.name, started)
    )


def _commit(
    kits: list[_StagedKit], project: Project, options: PrintOptions, out: Path
) -> tuple[list[Path], list[str]]:
    """Moves the staged kits into place. Returns their files, and notes for the user."""
    files: list[Path] = []
    notes: list[str] = []
    for kit in kits:
        kit.stage.check_destination()
    for stage, kit_notes, about, sources in kits:
        written, removal_notes = replace_kit(stage, project, options, about, sources)
        files += written
        notes += kit_notes + removal_notes
    if files and not options.is_partial:
        notes += write_download_page(out)
    return files, notes


def _write_html(document: Document, folder: Path) -> list[str]:
    """Writes `rules.html`. Returns a note for the user if there is none to write."""
    book, options = document.rulebook, document.options
    if book and not options.only:
        from kitpress.export.svg import to_svg

        (folder / "rules.html").write_bytes(book.html(to_svg).encode())
        return []
    why = "--only leaves them out" if book else "this game has none"
    cause = f"html is for the rules, and {why}"
    if set(options.format) == {"html"}:
        raise UnsuitableOptionsError(("format",), cause, "pieces are written as pdf, svg or png")
    return [cause]
