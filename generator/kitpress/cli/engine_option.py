"""Defines `--engine`, the one way in which a game's own code is run."""

from pathlib import Path

import click

engine_option = click.option(
    "--engine",
    type=Path,
    metavar="FILE",
    help="Run this Python engine. Name only a file that you trust.",
)
