"""Load, check, build. A check is a build that exports nothing, so what passes it builds."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitpress import rulebook
from kitpress.content import Folder, read_language
from kitpress.export import to_svg
from kitpress.findings import Findings, Problem, UsageError, did_you_mean
from kitpress.kit.deliver import Edition, deliver
from kitpress.kit.project import GamePath, Project, find_game
from kitpress.kit.results import Game, Report
from kitpress.kit.selection import choose, with_rows
from kitpress.kit.staging import Stage
from kitpress.kit.workshop import Order, Progress, Workshop
from kitpress.press import PrintOptions, file_names, resolve_options


def _quietly(component: str, done: int, total: int) -> None:
    pass


class _Run(NamedTuple):
    project: Project
    flags: Mapping[str, str]
    options: PrintOptions
    progress: Progress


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
    for language in _languages(run):
        _make(run, language, None)
    return Report(findings=tuple(findings), facts=run.project.facts, _folder=folder)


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
        with ExitStack() as exits:
            made = []
            for language in _languages(run):
                stage = exits.enter_context(Stage(out / folder.name / language))
                made.append((stage, _make(run, language, stage)))
            for stage, (said, about) in [] if findings.failed else made:
                files += stage.commit(partial(_is_stale, run), about)
                notes += said
    except OSError as error:
        where = f" {error.filename}" if error.filename else f" in {out}"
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


def _languages(run: _Run) -> list[str]:
    known, wanted = run.project.languages, run.options.lang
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
        raise UsageError(
            f"--lang: this game is in {', '.join(known)}, and not in {tag}. "
            f"`kitpress translate GAME {tag}` starts a translation."
        )
    return tag


def _make(run: _Run, language: str, stage: Stage | None) -> tuple[list[str], dict[str, str]]:
    """Draws the game in one language, and writes it to the stage if there is one.

    Returns notes for the user, and what the download page says of this kit.
    """
    project, options, findings = run.project, run.options, run.project.findings
    order = Order(project.game.folder.root, run.flags, language, stage.scratch if stage else None)
    workshop = Workshop(project, options, order)
    studio = workshop.studio
    chosen = choose(project.components, options) if stage else {}
    stacks = [workshop.stack(name, name in chosen, run.progress) for name in project.components]
    book = rulebook.compose(studio, project.engine)
    pages = book.pages(options.page) if book else []
    needs = rulebook.needs(studio, project.engine)
    masthead = partial(rulebook.masthead, studio)
    masthead(180)
    if stage is None or findings.failed:
        return [], {}

    left_out = [stack for stack in stacks if stack.id not in chosen and not options.only]
    printed = [with_rows(s, chosen[s.id]) for s in stacks if s.id in chosen and s.pieces]
    workshop.exporter.name_svg_files(printed, stage.folder)
    if book and "html" in options.format and not options.only:
        (stage.folder / "rules.html").write_bytes(book.html(to_svg).encode())
    titles = [stack.title for stack in left_out]
    encoder = workshop.exporter.encoder
    edition = Edition(
        studio, options, printed, pages, encoder, titles, needs, masthead, stage.destination
    )
    notes = deliver(edition, stage.folder)
    if left_out:
        ids = ",".join(stack.id for stack in left_out)
        notes.append(f"Optional, and left out: {ids}. To print them, add --with {ids}")
    return notes, {}


def _is_stale(run: _Run, name: str) -> bool:
    """Whether a file of the last build goes, when this build has not replaced it."""
    if not run.options.only:
        return True
    whole = [id_ for id_, rows in choose(run.project.components, run.options).items() if not rows]
    return name.startswith(
        tuple(f"{f}/{id_}/" for f in run.options.format for id_ in file_names(whole))
    )
