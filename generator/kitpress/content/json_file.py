"""Reads JSON as untyped values that know their line, which the `json` module does not tell."""

from __future__ import annotations

import json
import re

from kitpress.content.tree import TreeBuilder
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.findings import Findings, Origin, Problem

_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}\n]|[^\s\[\]{},:"]+')


def read_json(text: str, file: str, findings: Findings) -> Value:
    # The tree comes first because it bounds the nesting, on which `json` would recurse.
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


def _build(text: str, file: str, findings: Findings) -> Value:
    tree = TreeBuilder(file, findings)
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line, line_start = line + 1, match.end()
            continue
        at = Origin(file, line, match.start() - line_start + 1, len(token))
        if token in "]}":
            tree.close()
        elif token in "[{":
            tree.open(SequenceNode((), at) if token == "[" else MappingNode((), at))
        else:
            tree.scalar(Scalar(_text(token), at))
    return tree.root


def _text(token: str) -> str:
    if not token.startswith('"'):
        return "" if token in ("null", "NaN") else token
    if "\\" not in token:
        return token[1:-1]
    # Half of a surrogate pair is valid JSON, but could not be written to any file.
    return re.sub("[\ud800-\udfff]", "\ufffd", json.loads(token))
