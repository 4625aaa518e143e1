"""Reads YAML into untyped values, and explains common YAML mistakes.

Values are built from the C parser's events, because PyYAML's own composer has no recursion limit.
"""

from __future__ import annotations

import re
from typing import Any

import yaml

from kitpress.content import limits
from kitpress.content.scalars import quoted
from kitpress.content.tree_builder import TreeBuilder
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.findings import Findings, Origin, Problem

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_COLOUR = re.compile(r"[ \t]+(#(?:[0-9a-fA-F]{3}){1,2})(?=[ \t]*(?:[,}\]#\n]|$))")
_NUMBER_SIGN = re.compile(r"[ \t]+#\d")
_START = r"(?:^\s*-\s+|:\s+|[\[,]\s*)"
_HINTS = (
    (r"^ *\t", "indent with spaces: YAML does not allow tabs there"),
    (_START + r"#[0-9a-fA-F]{3,8}\b", 'a # starts a comment: quote the colour, as in "#ff0000"'),
    (r"^[^\"']*\{[{%]", 'quote a value that holds an expression: "{{ name }}"'),
    (r'"[^"]*\\[^"\\n]', "within double quotes \\ is an escape: write / in paths, or quote with '"),
    (_START + r"'[^']*\w'\w", 'an apostrophe ends single quotes: quote the text with " instead'),
    (_START + r"[*&!%@`]", "quote text that begins with one of * & ! % @ `"),
    (r"(?:^\s*-|:)\s+[{\[][^:]*[}\]].*\w", "quote text that begins with { or ["),
    (r"(?:^\s*-|:)\s+([\"']).*\1\s*\w", "quote the whole text, with the other kind of quotes"),
    (r"^[^{\"']*:\s[^{\"']*:(\s|$)", "quote text that holds a colon"),
    (r"^\s*(- )?[\w-]+:[^\s/]", "put a space after the colon"),
    (r"^[\s-]*\u00a0", "this line has no-break spaces: type them again as plain ones"),
)
_GENERAL_HINT = "check the indentation and brackets, and quote text that holds : # { } [ ] or ,"


def read_yaml(text: str, file: str, findings: Findings) -> Value:
    try:
        return _YamlReader(text, file, findings).read()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        message = f"YAML does not allow the character U+{error.character:04X}"
        raise Problem("syntax", message, "delete it", Origin(file, line)) from None


class _YamlReader:
    """Passes the parser's events to a `TreeBuilder`, and reports text that YAML misreads."""

    def __init__(self, text: str, file: str, findings: Findings) -> None:
        self._text, self._file, self._findings = text, file, findings
        self._tree = TreeBuilder(file, findings)

    def read(self) -> Value:
        tree = self._tree
        next_event: Any = Loader(self._text).get_event
        while event := next_event():
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent:
                tree.open(MappingNode((), self._start(event)), event.anchor)
            elif kind is yaml.SequenceStartEvent:
                tree.open(SequenceNode((), self._start(event)), event.anchor)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                tree.close()
            elif kind is yaml.AliasEvent:
                self._alias(event)
            elif kind is yaml.DocumentEndEvent:
                self._expect_end(next_event)
        return tree.root

    def _start(self, event: Any) -> Origin:
        return Origin(self._file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _scalar(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        width = end.column - start.column if end.line == start.line else 0
        value = Scalar(event.value, Origin(self._file, start.line + 1, start.column + 1, width))
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":null")):
            hint = "quote text that begins with !"
            self._findings.error("syntax", "YAML reads this as a tag, not as text", value.at, hint)
        elif not value and not event.style and not event.anchor:
            value = self._blank(value, end.index)
        elif not event.style and _NUMBER_SIGN.match(self._text, end.index) and value[-1:].isalpha():
            message = f"the text stops at {quoted(value)}: YAML reads the rest as a comment"
            self._findings.warning("ignored", message, value.at, "quote text that holds a #")
        self._tree.scalar(value, event.anchor)

    def _blank(self, value: Scalar, index: int) -> Scalar:
        """Checks an empty value, which is often text that YAML read as a comment or a key."""
        if colour := _COLOUR.match(self._text, index):
            at = value.at._replace(column=value.at.column + colour.start(1) - index)
            self._findings.error(
                "syntax",
                f"YAML reads {colour[1]} as a comment",
                at._replace(width=len(colour[1])),
                f'quote it: "{colour[1]}"',
            )
            return Scalar(colour[1], at)
        key = self._tree.key
        before = self._text[max(index - 200, 0) : index].rstrip()
        if key is not None and ":" not in before.rpartition(key[-1:] or ":")[2]:
            raise Problem(
                "syntax",
                f"YAML reads {quoted(key)} as a key with no value",
                "quote text that begins with {, or that holds a comma within { }; "
                "after a key's colon, put a space",
                key.at,
            )
        if _NUMBER_SIGN.match(self._text, index):
            message = "this value is blank: YAML reads what follows as a comment"
            self._findings.warning("ignored", message, value.at, "quote text that begins with #")
        return value

    def _alias(self, event: Any) -> None:
        anchored = self._tree.anchors.get(event.anchor)
        if anchored is None:
            message = f"*{event.anchor} names no anchor that is complete above it"
            raise Problem("syntax", message, "quote text that begins with *", self._start(event))
        self._tree.repeat(anchored, self._start(event))

    def _expect_end(self, next_event: Any) -> None:
        while event := next_event():
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", True):
                message = "a second YAML document begins here"
                raise Problem("syntax", message, "remove the --- above it", self._start(event))


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    """Turns a parser error into a `Problem`, with a hint about the likely mistake."""
    lines = text.rstrip().split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    if error.context and "block" not in error.context and "plain" not in error.context:
        marks.reverse()  # an open bracket or quote is at fault, not where the parser gave up
    origins = [Origin(file, min(mark.line + 1, len(lines)), mark.column + 1) for mark in marks]
    message = f"this is not valid YAML: {error.problem}"
    if "nesting" in message:  # the C parser has a bound of its own, and looks ahead
        return limits.too_deep(origins[0])
    if no_break_space := re.search(r"(?m)^ *(- )?[\w-]+:\u00a0", text):
        at = Origin(file, text.count("\n", 0, no_break_space.end()) + 1, len(no_break_space[0]))
        return Problem(
            "syntax", message, "a no-break space follows this colon: type a plain one", at
        )
    for at in origins[:1] if "block" in (error.context or "") else origins:
        for pattern, hint in _HINTS:
            if re.search(pattern, lines[at.line - 1][:400]):
                return Problem("syntax", message, hint, at)
    return Problem("syntax", message, _GENERAL_HINT, origins[0] if origins else Origin(file))
