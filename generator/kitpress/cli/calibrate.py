"""Defines the command `kitpress calibrate`, which writes a printer test sheet."""

from __future__ import annotations

from pathlib import Path

import click

from kitpress.cli.output import echo
from kitpress.cli.print_options import given


@click.command()
@click.option(
    "-o",
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    help="The folder for calibrate.pdf, or the name of a PDF file.",
)
@click.option("--paper", metavar="SIZE", help="a4 (default), letter, a3, ..., or 330x480.")
@click.option("--back-offset", metavar="X,Y", help="An offset to try: the sheet should read 0, 0.")
@click.option("--lang", metavar="XX", help="The language of its instructions. Default: en.")
def calibrate(out: Path, paper: str | None, back_offset: str | None, lang: str | None) -> None:
    """Write a two-sided sheet that measures your printer's --back-offset and --flip."""
    from kitpress.kit.calibrate import write_calibration

    path = out if out.suffix.lower() == ".pdf" else out / "calibrate.pdf"
    write_calibration(path, given(paper=paper, back_offset=back_offset, lang=lang))
    echo(str(path))
