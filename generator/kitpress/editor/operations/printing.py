"""Builds a kit to download, and the reports on a game."""

from __future__ import annotations

import io
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kitpress import bundled
from kitpress.editor.snapshot import OPTIONS
from kitpress.editor.workspace import Workspace
from kitpress.findings import Findings, UsageError
from kitpress.kit import pipeline
from kitpress.press import PrintOptions, read_flags, resolve_options
from kitpress.press.papers import PAPERS, paper_name

SIMULATED_GAMES = 200
_PAPERS = ("a4", "letter", "a4-letter", "a3")
_LAYOUTS = {"single": "On their own sheets", "duplex": "Double-sided", "gutterfold": "Folded over"}
_INKS = {"full": "Full colour", "low": "Low ink", "grey": "Grey"}
_SERVICES = {
    "shop": "A print shop",
    "thegamecrafter": "The Game Crafter",
    "makeplayingcards": "MakePlayingCards",
}
"""The presets that need no file from the service."""


class Choice(NamedTuple):
    value: str
    label: str


class PrintOption(NamedTuple):
    name: str
    label: str
    choices: list[Choice]
    """The first is the game's own, and has a blank value."""


class Plan(NamedTuple):
    language: str
    """The one that the game's `print` asks for, if the game has it. Else blank."""
    is_pdf: bool
    """Whether the kit has sheets. Else it is pictures, for a service."""


class Download(NamedTuple):
    name: str
    data: bytes


def print_options(workspace: Workspace) -> list[PrintOption]:
    """Returns the choices of service, paper, backs and ink."""
    if (document := workspace.shown().compiled) is None:
        return []
    own = document.options
    known = {path.stem for path in (bundled.TEMPLATES / "presets").glob("*.yaml")}
    services = {name: label for name, label in _SERVICES.items() if name in known}
    services |= {name: name for name in document.project.game.presets}
    papers = {name: paper_name(PAPERS[name]) for name in _PAPERS} | {"a4-letter": "A4 or Letter"}
    paper = next((name for name in papers if PAPERS[name] == own.paper), paper_name(own.paper))
    return [
        _option("preset", "Print at", services, own.preset or "Home"),
        _option("paper", "Paper", papers, paper),
        _option("layout", "Backs", _LAYOUTS, own.layout),
        _option("ink", "Ink", _INKS, own.ink),
    ]


def print_plan(workspace: Workspace, options: dict[str, str]) -> Plan:
    """Returns what these options leave to the game or to a service."""
    if (document := workspace.shown().compiled) is None:
        return Plan("", True)
    preset = read_flags({"preset": options["preset"]} if options.get("preset") else {})
    chosen, language = resolve_options(document.project.game, preset, Findings()), ""
    with suppress(UsageError):
        language = pipeline.languages(document.project, chosen)[0] if chosen.lang else ""
    return Plan(language, "pdf" in chosen.format)


def build_kit(workspace: Workspace, options: dict[str, str], *, pdf_only: bool = False) -> Download:
    """Returns `kit.pdf` as `build` writes it. For a service, it is a ZIP file of all it needs."""
    given: dict[str, object] = {name: options[name] for name in OPTIONS if options.get(name)}
    pdf_only = pdf_only or print_plan(workspace, options).is_pdf
    flags = read_flags({**given, "jobs": 1, **({"format": "pdf"} if pdf_only else {})})
    if not pdf_only:
        _refuse_tabletop(workspace, flags)
    with TemporaryDirectory() as out:
        report = pipeline.build(workspace.root, Path(out), flags, engine=workspace.engine)
        kit = next((file for file in report.files if file.name == "kit.pdf"), None)
        if kit:
            return Download(f"{workspace.root.name}-{kit.parent.name}.pdf", kit.read_bytes())
        if not report.files:
            why = "; ".join(report.notes) if report.ok else "the game has errors"
            raise UsageError(f"There is no kit to download: {why or 'it has no pieces'}.")
        archive, root = io.BytesIO(), Path(out, workspace.root.name)
        with zipfile.ZipFile(archive, "w") as files:
            for file in report.files:
                files.writestr(
                    zipfile.ZipInfo(file.relative_to(root).as_posix()), file.read_bytes()
                )
        return Download(f"{workspace.root.name}.zip", archive.getvalue())


def _refuse_tabletop(workspace: Workspace, flags: PrintOptions) -> None:
    """A saved object names the place of its pictures, and a download has no lasting place."""
    chosen = resolve_options(workspace.shown().document.project.game, flags, Findings())
    if "tabletop" in chosen.format and not chosen.url:
        raise UsageError(
            "Tabletop Simulator must know where its pictures are, so this cannot be a download. "
            "Run `kitpress build`, or give `url` in the game's print options."
        )


def statistics_page(workspace: Workspace) -> str:
    """Returns what the decks hold, as a page of charts."""
    from kitpress.checks import stats_page
    from kitpress.kit.statistics import game_stats

    return stats_page.html(game_stats(workspace.shown().document.project))


def simulation_page(workspace: Workspace) -> str:
    """Lets bots play, and returns the balance report as HTML."""
    from kitpress.kit.simulating import simulate

    return simulate(workspace.root, games=SIMULATED_GAMES, engine=workspace.engine).html()


def _option(name: str, label: str, labels: dict[str, str], own: str) -> PrintOption:
    others = (Choice(value, text) for value, text in labels.items() if value != own)
    return PrintOption(name, label, [Choice("", labels.get(own, own)), *others])
