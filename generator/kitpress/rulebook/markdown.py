"""Reads rules in Markdown into the same nodes as rules in YAML, with their line numbers."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import unquote

from kitpress.content import MappingNode, Scalar, SequenceNode, Value, read_yaml
from kitpress.findings import Findings, Origin
from kitpress.text import escape_markup

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

SUFFIXES = (".md", ".markdown")

_LISTS = ("bullet_list", "ordered_list")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_WRAPPED_CJK = re.compile("(?<=[\u3000-\u9fff\uff00-\uffef])\r(?=[\u3000-\u9fff\uff00-\uffef])")


def read_markdown(text: str, file: str, title: str, findings: Findings) -> SequenceNode:
    """Returns the sections. Drops a heading that only repeats the game's `title`."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # Escapes are kept as separate nodes, to be rewritten in kitpress's markup.
    parser = MarkdownIt("commonmark").enable("table").disable(["text_join", "html_block"])
    # Comments may span paragraphs, so they are removed first. Line numbers are kept.
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    nodes = SyntaxTreeNode(parser.parse(text)).children
    reader = _MarkdownReader(file, findings)
    levels = [node.tag for node in nodes if node.type == "heading"]
    lone_title = len(levels) > 1 and levels[0] < min(levels[1:])
    section_level = min(levels[lone_title:], default="")
    sections, body = SequenceNode((), Origin(file)), SequenceNode((), Origin(file))
    sections.append(MappingNode([("body", body)], sections.at))
    for node in nodes:
        at = reader.at(node)
        if node.type == "heading" and node.tag <= section_level:
            heading, body = reader.text(node, at), SequenceNode((), at)
            named = [] if heading.casefold() == title.casefold() else [("title", heading)]
            sections.append(MappingNode([*named, ("body", body)], at))
        else:
            body += reader.blocks(node)
    return sections


class _MarkdownReader:
    def __init__(self, file: str, findings: Findings) -> None:
        self._file, self._findings = file, findings

    def at(self, node: Node) -> Origin:
        return Origin(self._file, node.map[0] + 1 if node.map else 1)

    def text(self, node: Node, at: Origin) -> Scalar:
        text = _WRAPPED_CJK.sub("", _inline(node)).replace("\r", " ")
        return Scalar(text.strip(), at)

    def blocks(self, node: Node) -> Iterator[Value]:
        at = self.at(node)
        if node.type == "fence" and node.info.strip() == "kitpress":
            with self._findings.catching(at):
                value = read_yaml("\n" * at.line + node.content, self._file, self._findings)
                yield from value if isinstance(value, SequenceNode) else [value]
        elif node.type == "heading":
            yield MappingNode([("heading", self.text(node, at))], at)
        elif node.type in _LISTS:
            yield self._list(node)
        elif node.type == "table":
            rows = [row for part in node.children for row in part.children]
            yield MappingNode([("table", SequenceNode(map(self._row, rows), at))], at)
        elif text := self.text(node, at):
            yield MappingNode([("note", text)], at) if node.type == "blockquote" else text
        yield from self._pictures(node, at)

    def _row(self, row: Node) -> SequenceNode:
        return SequenceNode((self.text(cell, self.at(row)) for cell in row.children), self.at(row))

    def _list(self, node: Node) -> MappingNode:
        at = self.at(node)
        items = SequenceNode((), at)
        for item in node.children:
            parts = (self.text(part, at) for part in item.children if part.type not in _LISTS)
            items.append(Scalar("\n".join(filter(None, parts)), self.at(item)))
            items += (self._list(part) for part in item.children if part.type in _LISTS)
        item_list = MappingNode([("list", items)], at)
        if node.type == "ordered_list":
            item_list["start"] = Scalar(str(node.attrs.get("start", 1)), at)
        return item_list

    def _pictures(self, node: Node, at: Origin) -> Iterator[MappingNode]:
        """Yields a figure for each picture within a paragraph, list or table."""
        at = self.at(node) if node.map else at
        if node.type != "image":
            for child in node.children:
                yield from self._pictures(child, at)
            return
        path = unquote(str(node.attrs["src"]))
        if "://" not in path:
            path = posixpath.join(posixpath.dirname(self._file), path)
        caption = "".join(map(_inline, node.children)).replace("\r", " ")
        yield MappingNode([("picture", Scalar(path, at)), ("caption", Scalar(caption, at))], at)


def _inline(node: Node) -> str:
    """Returns a node as rule text. `\\r` marks where a line of the source was wrapped."""
    inner = "".join(map(_inline, node.children))
    match node.type:
        case "image":
            return ""
        case "softbreak" | "hardbreak":
            return "\r" if node.type == "softbreak" else "\n"
        case "em" | "strong":
            stars = "*" * len(node.markup)
            return stars + inner + stars
        case "link":
            address = unquote(str(node.attrs["href"]))
            shown = "://" in address and address != inner
            return f"{inner} ({_literal(address)})" if shown else inner
        case "text_special" | "code_inline" | "code_block" | "fence":
            return _literal(node.content)
        case "html_inline":
            return _BREAK.sub("\n", node.content)
        case "paragraph" | "list_item":
            return inner.rstrip("\n") + "\n"
    return node.content if node.type == "text" else inner


def _literal(text: str) -> str:
    return escape_markup(text).replace("{", "{{").replace("}", "}}")
