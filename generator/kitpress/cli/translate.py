"""Defines the command `kitpress translate`, which updates, exports and imports translations."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from kitpress.cli.output import counted, echo, print_findings, tally

if TYPE_CHECKING:
    from kitpress.content import Folder
    from kitpress.findings import Findings
    from kitpress.kit.translating import Translation, TranslationProgress, Words


@click.command()
@click.argument("game", default=".")
@click.argument("lang", required=False)
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a spreadsheet to fill in: XLSX or CSV. Or a PO file.",
)
@click.option(
    "--import",
    "sheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Read the translations from a filled-in spreadsheet, or a PO file.",
)
@click.option("--credit", metavar="TEXT", help="A line for the kit's credits: who translated.")
@click.option(
    "--via",
    metavar="TAG",
    help="Show this language beside the source, and print it where yours has no text yet.",
)
def translate(
    game: str,
    lang: str | None,
    export: Path | None,
    sheet: Path | None,
    credit: str | None,
    via: str | None,
) -> None:
    """Make or update a game's translation, locales/LANG.po.

    LANG is a code such as de or pt-BR. With no LANG, show the progress of each language.
    """
    from kitpress.findings import Findings, Origin, UsageError
    from kitpress.kit.project import find_game
    from kitpress.kit.translating import Words, is_installed, language_named

    folder, findings = find_game(game), Findings()
    edits = sheet is not None or credit is not None
    if lang is None and (export or edits or via):
        raise UsageError("name the language too, as in `kitpress translate GAME de`")
    language = language_named(lang) if lang is not None else None
    installed = is_installed(folder.root)
    if language and installed and (edits or not export or is_installed(export)):
        raise UsageError(
            f"{folder.name} is installed with kitpress, which never writes there. "
            f"Get a copy to translate with `kitpress new DIR --from {folder.name}`."
        )
    words = Words.of(folder, findings) or _fail(findings, folder)
    if language is None:
        _show_progress(words)
        return
    findings = Findings()
    with findings.catching(Origin("locales")):
        translation = words.translation(language)
    if findings.failed:
        _fail(findings, folder)
    if sheet:
        _import(translation, sheet.resolve())
    if via is not None:
        translation.set_via(language_named(via))
    if credit is not None:
        translation.credit(credit)
    if export:
        translation.check_export(export)
    translation.save(export, catalogue=not installed)
    if not installed:
        echo(f"{folder.root / translation.file}: {_progress_text(translation.progress)}")
    if via or export:
        _report_gaps(translation)
    if export:
        what = "it in" if export.suffix.lower() == ".po" else "in its Translation column"
        echo(f"Wrote {export}. Fill {what}, and bring it back with --import.")
    elif sheet:
        typed = f'"{game}"' if " " in game else game
        echo(f"To see that it all fits: kitpress check {typed} --lang {language}")


def _import(translation: Translation, sheet: Path) -> None:
    from kitpress.content import Folder
    from kitpress.findings import Findings

    findings, folder = Findings(), Folder(sheet.parent)
    folder.language = translation.language  # To quote its lines in the right code page.
    changed = translation.import_sheet(sheet, findings)
    if findings.failed:
        _fail(findings, folder)
    print_findings(findings, folder)
    echo(f"Took {counted(changed, 'translation')} from {sheet.name}.")


def _report_gaps(translation: Translation) -> None:
    if not (via := translation.via):
        return
    rows = translation.rows().values()
    if gaps := sum(not (row.reference or row.entry.done) for row in rows):
        echo(f"{via} lacks {counted(gaps, 'text')} too; for those, only the source is shown.")


def _show_progress(words: Words) -> None:
    from kitpress.findings import Findings, Origin
    from kitpress.translate import catalogue_files

    game, findings = words.project.game, Findings()
    languages = catalogue_files(game.folder)
    width = max(map(len, [game.language, *languages]))
    if game.language not in languages:
        echo(f"{game.language:{width}}  the source language")
    for language, file in languages.items():
        with findings.catching(Origin(file)):
            echo(f"{language:{width}}  {_progress_text(words.translation(language).progress)}")
    if not languages:
        echo("No translations yet. `kitpress translate GAME LANG` starts one.")
    if findings.failed:
        _fail(findings, game.folder)


def _progress_text(progress: TranslationProgress) -> str:
    done, fuzzy, missing = progress
    total = sum(progress)
    left = {"to review (fuzzy)": fuzzy, "to translate": missing}
    share = f"{done:,} of {total:,} translated ({100 * done // total if total else 100}%)"
    return ", ".join([share, *(f"{count:,} {what}" for what, count in left.items() if count)])


def _fail(findings: Findings, folder: Folder) -> NoReturn:
    errors = [finding for finding in findings if finding.severity == "error"]
    print_findings(errors, folder)
    echo(f"Nothing written; {tally(errors)}")
    raise SystemExit(1)
