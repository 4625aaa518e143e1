"""Reads JSON into untyped values that know their line. The `json` module gives no lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from kitpress.content.tree_builder import TreeBuilder
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.findings import Findings, Origin, Problem
from kitpress.lazy_regex import lazy_regex

_TOKEN = lazy_regex(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}\n]|[^\s\[\]{},:"]+')


def read_json(text: str, file: str, findings: Findings) -> Value:
    # Build the tree first: that limits the nesting before the recursive `json` module sees it.
    try:
        root = _build(text, file, findings)
    except Problem as problem:
        if problem.code == "limit":
            raise
        root = None
    except (IndexError, ValueError):
        root = None
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        hint = "look for a missing quote or bracket, a comma too many, or a comment"
        at = Origin(file, error.lineno, error.colno)
        raise Problem("syntax", f"this is not valid JSON: {error.msg}", hint, at) from None
    if root is None:
        raise Problem("syntax", "this JSON cannot be read", 'rename any key "<<"', Origin(file))
    return root


def json_tokens(text: str, file: str) -> Iterator[tuple[re.Match[str], Origin]]:
    """Yields each bracket, string, number and word, with its origin."""
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line, line_start = line + 1, match.end()
            continue
        yield match, Origin(file, line, match.start() - line_start + 1, len(token))


def _build(text: str, file: str, findings: Findings) -> Value:
    tree = TreeBuilder(file, findings)
    for match, at in json_tokens(text, file):
        token = match[0]
        if token in "]}":
            tree.close()
        elif token in "[{":
            tree.open(SequenceNode((), at) if token == "[" else MappingNode((), at))
        else:
            tree.scalar(Scalar(token_text(token), at))
    return tree.root


def token_text(token: str) -> str:
    """Returns the text that a scalar token stands for. `null` is blank."""
    if not token.startswith('"'):
        return "" if token in ("null", "NaN") else token
    if "\\" not in token:
        return token[1:-1]
    # Half of a surrogate pair is valid JSON, but could not be written to any file.
    return re.sub("[\ud800-\udfff]", "\ufffd", json.loads(token))
