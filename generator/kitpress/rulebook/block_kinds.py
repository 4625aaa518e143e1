"""Tells blocks from sentences, in rules as YAML reads them."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches

from kitpress.content import MappingNode, Scalar, SequenceNode, Value, unknown_key
from kitpress.findings import Problem
from kitpress.rulebook import schema
from kitpress.rulebook.translate_text import sentence


def footnote_labels(value: Value) -> Iterator[str]:
    """Yields the label of every footnote block, however deep it is nested."""
    if isinstance(value, MappingNode) and "footnote" in value and "id" in value:
        yield str(value["id"]).strip().casefold()
    elif not isinstance(value, Scalar):
        for inner in value.values() if isinstance(value, MappingNode) else value:
            yield from footnote_labels(inner)


def table_rows(table: Value) -> Iterator[SequenceNode]:
    for row in table if isinstance(table, SequenceNode) else [table]:
        if not isinstance(row, SequenceNode) or not row:
            hint = "write a list of rows, headings first: [[A, B], [1, 2]]"
            raise Problem("bad-value", "a table's row must be a list of cells", hint, row.at)
        yield row


def block_kind(value: Value) -> str:
    """Returns the key that names a block's kind, or an empty string for a sentence."""
    if not isinstance(value, MappingNode) or not value:
        return ""
    is_switch = str(next(iter(value.values()))).lower() in ("true", "false", "yes", "no")
    may_be_sentence = len(value) == 1 and not is_switch
    kinds = [k for k in schema.BLOCKS if not (may_be_sentence and k in schema.ORDINARY_WORDS)]
    if kind := next((key for key in kinds if key in value), ""):
        return kind
    typed = (key for key in value if key.islower() and key not in schema.ORDINARY_WORDS)
    misspelt = [key for key in typed if get_close_matches(key, kinds, 1, 0.75)]
    if misspelt or len(value) > 1:
        raise unknown_key((misspelt or list(value))[0], schema.BLOCKS, value.at)
    return ""


def lead_in(value: Value) -> tuple[Scalar, SequenceNode | None]:
    """Returns a sentence, and the list indented under its final colon, if there is one."""
    if isinstance(value, MappingNode) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, SequenceNode):
            return sentence(MappingNode([(key, Scalar("", rest.at))], value.at)), rest
    return sentence(value), None
