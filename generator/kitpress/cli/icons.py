"""Defines the command `kitpress icons`, which lists the icons that match a word."""

from __future__ import annotations

import click

from kitpress.cli.output import echo, printable, styled


@click.command()
@click.argument("words", metavar="WORD", nargs=-1)
@click.option("--lang", default="", metavar="TAG", help="Search only this language and English.")
def icons(words: tuple[str, ...], lang: str) -> None:
    """List the icons that match a word, in any of 15 languages. With no word, list them all."""
    from kitpress.icons.search import find_icons

    word = " ".join(words)
    matches = find_icons(word, lang)
    if not matches:
        echo(printable(f'No icon matches "{word}". Try a simpler word, or one in English.'))
        echo('Iconify has more: write `icons: {blade: "game-icons:broadsword"}`, and run `pull`.')
    width = max((len(match.name) for match in matches), default=0)
    for name, matched, language, emoji in matches:
        note = f"{matched} ({language})" if language != "en" else matched
        note = "" if note == name.replace("-", " ") else styled(note, dim=True)
        echo(f"{name:{width}}  {emoji or '  '}  {note}".rstrip())
