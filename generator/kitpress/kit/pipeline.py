"""Load, check, build. A check is a build that exports nothing, so what passes it builds."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from kitpress import rulebook
from kitpress.content import Folder, read_language
from kitpress.export import to_svg
from kitpress.findings import Findings, Problem, UsageError, did_you_mean
from kitpress.kit.downloads import COVER_WIDTH, describe, write_download_page
from kitpress.kit.manifest import replace_kit
from kitpress.kit.parallel import ParallelRenderer, Progress, RenderJob
from kitpress.kit.preflight import preflight, report_option_errors
from kitpress.kit.project import GamePath, Project, find_game
from kitpress.kit.results import Game, Report
from kitpress.kit.selection import choose, with_rows
from kitpress.kit.staging import SCRATCH, Stage
from kitpress.kit.write import Document, write
from kitpress.press import PrintOptions, UnmetError, resolve_options
from kitpress.scene import Stack


def _quietly(component: str, done: int, total: int) -> None:
    pass


class _Run(NamedTuple):
    project: Project
    flags: Mapping[str, str]
    options: PrintOptions
    progress: Progress


class _Made(NamedTuple):
    notes: list[str]
    about: dict[str, str]
    """What the download page says of this kit."""


def load(game: GamePath) -> Game:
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


def check(game: GamePath, flags: Mapping[str, str], progress: Progress = _quietly) -> Report:
    """`flags` are the command line's options, as text."""
    folder, findings = find_game(game), Findings()
    run = _begin(folder, findings, flags, progress)
    if run is None:
        return Report(findings=tuple(findings), facts={}, _folder=folder)
    with report_option_errors(run.project, run.options, flags):
        for language in languages(run.project, run.options):
            _make(run, language, None)
    facts, summary = run.project.facts, run.project.engine.summary() if run.project.engine else ""
    return Report(findings=tuple(findings), facts=facts, _folder=folder, _summary=summary)


def build(
    game: GamePath, out: Path, flags: Mapping[str, str], progress: Progress = _quietly
) -> Report:
    """Writes every language asked for, or on an error, nothing."""
    folder, findings = find_game(game), Findings()
    run = _begin(folder, findings, flags, progress)
    if run is None or findings.failed:
        return check(game, flags, progress)
    files: list[Path] = []
    notes: list[str] = []
    try:
        with report_option_errors(run.project, run.options, flags), ExitStack() as exits:
            made = []
            for language in languages(run.project, run.options):
                stage = exits.enter_context(Stage(out / folder.name / language))
                made.append((stage, _make(run, language, stage)))
            for stage, (said, about) in [] if findings.failed else made:
                written, told = replace_kit(stage, run.project, run.options, about)
                files += written
                notes += said + told
        if files and not run.options.only:
            notes += write_download_page(out)
    except OSError as error:
        # The scratch folder is gone by now, and its name would mean nothing.
        named = error.filename and SCRATCH not in str(error.filename)
        where = f" {error.filename}" if named else f" in {out}"
        advice = "Free some space, close any program that has the files open, or use -o FOLDER."
        raise UsageError(f"cannot write{where}: {error.strerror or error}. {advice}") from error
    return Report(
        findings=tuple(findings),
        facts=run.project.facts,
        files=tuple(files),
        notes=tuple(dict.fromkeys(notes)),
        _folder=folder,
    )


def _begin(
    folder: Folder, findings: Findings, flags: Mapping[str, str], progress: Progress
) -> _Run | None:
    project = Project.open(folder, findings)
    if project is None:
        return None
    options = resolve_options(project.game, flags, findings)
    project.check()
    return _Run(project, flags, options, progress)


def languages(project: Project, options: PrintOptions) -> list[str]:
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
    if tag not in known:
        raise UnmetError(
            ("lang",),
            f"this game is in {', '.join(known)}, and not in {tag}",
            f"`kitpress translate GAME {tag}` starts a translation",
        )
    return tag


def _make(run: _Run, language: str, stage: Stage | None) -> _Made:
    """Draws the game in one language, and writes it to the stage if there is one."""
    project, options = run.project, run.options
    order = RenderJob(
        project.game.folder.root, run.flags, language, stage.scratch if stage else None
    )
    workshop = ParallelRenderer(project, options, order)
    chosen = choose(project.components, options) if stage else {}
    stacks = [workshop.stack(name, name in chosen, run.progress) for name in project.components]
    book = rulebook.compose(workshop.studio, project.engine)
    edition = assemble(workshop, book, stacks, chosen)
    if not project.findings.failed:
        preflight(workshop.studio, options, stacks)
    if stage is None or project.findings.failed:
        return _Made([], {})

    workshop.exporter.name_svg_files(edition.stacks, stage.folder)
    notes = write(replace(edition, destination=stage.destination), stage.folder)
    if "html" in options.format:
        notes += _write_html(book, options, stage.folder)
    if not options.only and (ids := ",".join(s.id for s in stacks if s.id not in chosen)):
        notes.append(f"Optional, and left out: {ids}. To print them, add --with {ids}")
    return _Made(notes, {} if options.only else describe(edition))


def _write_html(book: rulebook.Rulebook | None, options: PrintOptions, folder: Path) -> list[str]:
    """Returns a note for the user if there is none to write."""
    if book and not options.only:
        (folder / "rules.html").write_bytes(book.html(to_svg).encode())
        return []
    why = "--only leaves them out" if book else "this game has none"
    cause = f"html is for the rules, and {why}"
    if set(options.format) == {"html"}:
        raise UnmetError(("format",), cause, "pieces are written as pdf, svg or png")
    return [cause]


def assemble(
    workshop: ParallelRenderer,
    book: rulebook.Rulebook | None,
    stacks: list[Stack],
    chosen: Mapping[str, list[str]],
) -> Document:
    """Sets the rules and the head of the cover, and gathers them with the chosen pieces."""
    studio, options = workshop.studio, workshop.options
    masthead = cache(partial(rulebook.masthead, studio))
    masthead(COVER_WIDTH)  # A check must find what is wrong there too.
    # Where there is an error, a row may be absent through no fault of the request.
    whole = studio.findings.failed
    return Document(
        studio,
        options,
        [
            with_rows(s, [] if whole else chosen[s.id])
            for s in stacks
            if s.id in chosen and s.pieces
        ],
        book.pages(options.paper) if book else [],
        workshop.exporter.encoder,
        [stack.title for stack in stacks if stack.id not in chosen and not options.only],
        rulebook.needs(studio),
        masthead,
    )
