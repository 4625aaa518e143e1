"""Reads the manual's pages and follows their examples, for its tests and its pictures.

docs/contributing/testing.md says how a page marks its blocks.
"""

from __future__ import annotations

import re
import shlex
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from click.testing import CliRunner
from markdown_it import MarkdownIt

from kitpress.cli import kitpress

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

# The params and pieces of an example that has none of its own.
ROW = {
    "id": "orc", "name": "Orc", "type": "Land", "clan": "Red", "cost": 2, "attack": 3, "count": 12,
    "upgrade": "orc", "icon": "ogre", "text": "Draw a card.",
}  # fmt: skip
SAMPLE = {
    "title": "My Game",
    "params": {"trains": 9, "start": 3},
    "components": {
        "cards": {"size": "poker", "rows": [ROW], "front": "card"},
        "coins": {"size": 20, "rows": [{"value": 1}], "count": 40, "front": "counter"},
    },
}


def blocks(page: Path) -> Iterator[tuple[str, str]]:
    """Yields the mark and text of each block. A picture's comment has the mark `picture`."""
    for token in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        if token.type == "fence":
            yield token.info, token.content
        elif comment := re.match(r"<!-- picture (.*) -->", token.content):
            yield "picture", comment[1]


def commands(text: str) -> list[list[str]]:
    """Returns the arguments of each kitpress command. Installing is tested with the release."""
    lines = (shlex.split(line, comments=True) for line in text.splitlines())
    return [words[1:] for words in lines if words[:1] == ["kitpress"]]


def run(command: list[str]) -> str:
    """Runs a kitpress command, which must succeed, and returns what it prints."""
    result = CliRunner().invoke(kitpress, command, catch_exceptions=False)
    assert result.exit_code == 0, f"{command}\n{result.output}"
    return result.output


def follow(page: Path, draw: Callable[[str, list[str]], None] | None = None) -> None:
    """Follows a page in the current folder. With nothing to draw, bots play only a few games."""
    printed = ""
    for mark, text in blocks(page):
        if name := mark.partition("file=")[2]:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        elif mark == "python":
            exec(text, {})
        elif mark == "sh":
            for command in commands(
                text if draw else re.sub(r"--games \d{3,}", "--games 20", text)
            ):
                printed = run(command)
        elif mark == "text output":
            assert text in printed, printed
        elif mark == "picture" and draw:
            name, _, sources = text.partition(": ")
            draw(name, sources.split())


def games(page: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each YAML example's picture, if any, and its game. A part completes the first game."""
    first: dict[str, Any] = {}
    for mark, text in blocks(page):
        if not mark.startswith("yaml"):
            continue
        settings = dict(word.split("=") for word in mark.split()[1:])
        part = yaml.load(text, yaml.BaseLoader)
        if isinstance(part, list) and "type" in part[0]:
            part = {"front": part, "size": settings.get("size", "60x30"), "safe": 0}
        elif isinstance(part, list):
            part = {"rules": part if "body" in part[0] else [{"body": part}]}
            part["rules"][0]["body"].append({"components": False})
        if "front" in part or "rows" in part:
            row = {"id": "a", "hero": "Robin", "life": 3, "art": "valley.svg"}
            cards = {"size": "poker", "rows": [row], "front": "card"} | part
            part = {"components": {"cards": cards}}
        game = first | part
        yield settings.get("picture", ""), game if "engine" in game else SAMPLE | game
        first = part if "engine" in part else first


def write_game(game: dict[str, Any], folder: Path) -> Path:
    """Saves an example as a game, with the artwork that the manual's examples may name."""
    shutil.copytree(ROOT / "tools/art", folder / "art")
    (folder / "game.yaml").write_text(yaml.dump(game, sort_keys=False), encoding="utf-8")
    return folder
