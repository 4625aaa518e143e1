"""Warns of a glossary term that nothing in the game uses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from kitpress.content import (
    GAME_FILE,
    Folder,
    Game,
    MappingNode,
    Scalar,
    Table,
    Value,
    limits,
    quoted,
)
from kitpress.content.folder import YAML_OR_JSON
from kitpress.findings import Findings, Problem

_TEXT_FILES = (".md", ".markdown", ".txt", ".svg", ".csv", ".tsv")
_NOT_PRINTED = {"checks", "fonts", "glossary", "icons", "palette", "palette_low", "style", "styles"}


def check_terms(
    game: Game, tables: Iterable[Table], standard_rules: Value | None, findings: Findings
) -> None:
    """Looks for each term in the tables, the layouts, the rules and the other terms' texts.

    Letter case and endings are ignored, so `poisoned` uses `Poison`.
    """
    if len(game.glossary) > limits.TERMS:
        return
    own = {entry.at(key)[:3] for entry in game.glossary for key in ("term", "text", "icon")}
    files = {file for file, *_ in own}
    written = [game.folder.yaml(GAME_FILE, game.at(), Findings()), standard_rules]
    texts = [
        text
        for text in _texts(written, game.folder, set(files))
        if not isinstance(text, Scalar) or text.at[:3] not in own
    ]
    for table in tables:
        if table.at.file != GAME_FILE and table.at.file not in files:
            texts += ["\0".join(row.cells) for row in table.rows]
    used = _plain("\0".join(texts))
    meanings = [_plain(entry.text) for entry in game.glossary]
    for index, entry in enumerate(game.glossary):
        term = _plain(entry.term)
        if term not in used and term not in "\0".join(meanings[:index] + meanings[index + 1 :]):
            message = f"no piece or rule uses the term {quoted(entry.term)}"
            findings.warning(
                "glossary", message, entry.at("term"), "check its spelling, or remove it"
            )


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[*_]", "", text).casefold().replace("’", "'").split())


def _texts(pending: list[Value | None], folder: Folder, seen: set[str]) -> Iterator[str]:
    """Yields the text of these values, and of the files that they name."""
    while pending:
        value = pending.pop()
        if isinstance(value, MappingNode):
            pending += [inner for key, inner in value.items() if key not in _NOT_PRINTED]
        elif isinstance(value, list):
            pending += value
        elif value is None:
            continue
        elif not value.lower().endswith((*YAML_OR_JSON, *_TEXT_FILES)):
            yield value
        elif value not in seen:
            seen.add(value)
            with suppress(Problem):  # It is reported where the file is needed.
                if value.lower().endswith(YAML_OR_JSON):
                    pending.append(folder.yaml(value, value.at, Findings()))
                else:
                    yield folder.text(value, value.at)
