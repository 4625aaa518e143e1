"""Splits Markdown into tokens, changing the parser wherever it would lose words."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from kitpress.findings import Findings, Origin, Problem
from kitpress.rulebook.syntax import FRONT_MATTER

MAX_NESTING = 40
BLOCK_TAGS = frozenset({
    "h1", "h2", "h3", "h4", "h5", "h6", "p", "div", "center", "section", "aside", "blockquote",
    "pre", "hr", "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "thead", "tbody", "tfoot",
    "tr", "th", "td", "details", "summary", "figure", "figcaption",
})  # fmt: skip

_CODE_OR_COMMENT = re.compile(
    r"^ *(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)(?:^ *(?P=fence)|\Z)|`[^`\n]*`"
    r"|(?P<comment><!--(?s:.*?)(?:-->|\Z))",
    re.M,
)
_TAG_LINE = re.compile(rf"</?({'|'.join(sorted(BLOCK_TAGS))})(?:\s[^<>]*|/)?(?:>|$)", re.I)
_MARKDOWN_LINE = re.compile(r"#{1,6} |[-*+] |\d+[.)] |\||> |```|:::")
_NO_ADDRESS = re.compile(r"\[[^\]]+\]:\s*[^\s.:/#<]+(?:\s.*)?$")
_HEADING_KEYS = re.compile(r"(?<![\]\\])\{(?:#(?P<id>[^\s{}]+)|\.[\w-]+|-)(?: [^{}]*)?\}$")
_CODE_OR_SPACED_ADDRESS = re.compile(
    r"`[^`]*`|(?<!\\)\]\((?P<address>#[^()<>\"\n]{1,200}(?<![' ])"
    r"|(?:[^()<>\"\n]|\(\w{1,9}\)){1,200}\.(?:png|jpe?g|svg|webp|gif|tiff?|bmp|avif|pdf))\)",
    re.I,
)
_UNSPACED_HEADING = re.compile(r"#{1,6}[^\W\d_]")
_ROW_PREFIX = re.compile(r"^[\s>]*")


def tokenize(text: str, file: str, findings: Findings) -> list[Token]:
    """Returns the tokens of a file, without its front matter and comments."""
    text = re.sub("\r\n?", "\n", text)
    if front_matter := FRONT_MATTER.match(text):
        text = _blank_lines(front_matter[0]) + text[front_matter.end() :]
    # Comments may span paragraphs, so they are removed first. Line numbers are kept.
    text = _CODE_OR_COMMENT.sub(
        lambda found: _blank_lines(found[0]) if _is_comment(found) else found[0], text
    )
    tokens = _parser().parse(text, {"file": file, "findings": findings})
    for token in tokens:
        if token.level >= MAX_NESTING - 1:
            at = Origin(file, token.map[0] + 1 if token.map else 1)
            message = f"lists and quotes nest more than {MAX_NESTING // 2 - 1} deep"
            raise Problem("limit", message, "use headings", at)
    return tokens


def _is_comment(found: re.Match[str]) -> bool:
    return bool(found["comment"]) and found[0].endswith("-->")


def _blank_lines(text: str) -> str:
    return "\n" * text.count("\n")


@cache
def _parser() -> MarkdownIt:
    options = {"maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    # Escapes are kept as separate tokens, to be rewritten in kitpress's markup.
    parser = MarkdownIt("commonmark", options).disable(["text_join", "html_block"])
    parser.enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.use(container_plugin, "note", validate=lambda name, *_: bool(name.strip()))
    # No address is followed or fetched, so none needs refusing.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    ends = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "html_lines", _html_lines, {"alt": ends})
    parser.block.ruler.at("reference", _unless(_NO_ADDRESS, rules_block.reference))
    parser.core.ruler.after("block", "surplus_cells", _keep_surplus_cells)
    parser.core.ruler.after("block", "heading_ids", _read_heading_ids)
    parser.core.ruler.after("block", "spaced_addresses", _allow_spaces_in_addresses)
    parser.core.ruler.after("block", "unspaced_headings", _report_unspaced_headings)
    parser.core.ruler.after("inline", "unused_definitions", _mark_unused_definitions)
    return parser


_Rule = Callable[[StateBlock, int, int, bool], bool]


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _unless(pattern: re.Pattern[str], rule: _Rule) -> _Rule:
    """Returns the rule, made to pass over the lines that match."""
    return lambda state, start, end, silent: (
        not pattern.match(_line(state, start)) and rule(state, start, end, silent)
    )


def _html_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads lines that begin with a block's tag. Unlike on GitHub, Markdown works within them."""
    if not (tag := _TAG_LINE.match(_line(state, start))):
        return False
    if silent:
        return True
    preformatted, last = tag[0].lower().startswith("<pre"), start + 1
    while last < end and not (preformatted and "</pre" in _line(state, last - 1).lower()):
        ended = state.isEmpty(last) or state.sCount[last] < state.blkIndent
        if not preformatted and (ended or _MARKDOWN_LINE.match(_line(state, last))):
            break
        last += 1
    token = state.push("inline", "", 0)
    token.content = state.getLines(start, last, state.blkIndent, False).strip()
    token.map, token.children, state.line = [start, last], [], last
    return True


def _keep_surplus_cells(state: StateCore) -> None:
    """Adds the cells that a row has beyond its table's headings to its last cell."""
    lines = state.src.split("\n")
    cells: list[Token] = []
    for token in state.tokens:
        if token.type == "tr_open":
            cells = []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and (place := cells[-1].map):
            row = _ROW_PREFIX.sub("", lines[place[0]]).rstrip()
            written = escapedSplit(row)[row.startswith("|") :]
            surplus = [cell.strip() for cell in written[len(cells) :] if cell.strip()]
            if surplus and written[0].strip() == cells[0].content:
                cells[-1].content = " | ".join([cells[-1].content, *surplus])
                message = "this row has more cells than the headings, so its last ones are joined"
                at = Origin(state.env["file"], place[0] + 1)
                hint = "add a heading, or write \\| for a bar within a cell"
                state.env["findings"].warning("ignored", message, at, hint)


def _read_heading_ids(state: StateCore) -> None:
    for heading, inline in pairwise(state.tokens):
        if heading.type == "heading_open" and (keys := _HEADING_KEYS.search(inline.content)):
            heading.attrs["id"] = (keys["id"] or "").replace("\\", "")
            inline.content = inline.content[: keys.start()]
            heading.meta["typed"] = keys[0]


def _allow_spaces_in_addresses(state: StateCore) -> None:
    """Reads `![a](my map.png)` and `[a](#Your turn)` as meant, where Markdown would not."""

    def enclosed(found: re.Match[str]) -> str:
        return f"](<{found['address']}>)" if " " in (found["address"] or "").strip() else found[0]

    for token in state.tokens:
        if token.type == "inline" and "](" in token.content:
            token.content = _CODE_OR_SPACED_ADDRESS.sub(enclosed, token.content)


def _report_unspaced_headings(state: StateCore) -> None:
    """Warns of a paragraph such as `#Setup`, which was surely meant as a heading."""
    for opening, inline in pairwise(state.tokens):
        if opening.type == "paragraph_open" and opening.level == 0 and inline.map:
            for number, line in enumerate(inline.content.split("\n"), inline.map[0] + 1):
                if _UNSPACED_HEADING.match(line):
                    message = "this line is no heading, so its # is printed"
                    hint = "put a space after the #, or write \\# to keep it"
                    at = Origin(state.env["file"], number)
                    state.env["findings"].warning("ignored", message, at, hint)


def _mark_unused_definitions(state: StateCore) -> None:
    """Gives each `[label]: address` that no link uses its text, so that it can be printed."""
    used, lines, waiting = set(), state.src.split("\n"), list(state.tokens)
    while waiting:
        token = waiting.pop()
        waiting += token.children or ()
        if token.type in ("link_open", "image"):
            used.add(token.meta.get("label"))
    for token in state.tokens:
        if token.type == "definition" and token.map:
            is_comment = token.meta["url"] in ("", "#")
            if token.meta["id"] not in used and not is_comment:
                token.content = " ".join(lines[slice(*token.map)]).strip()
            used.discard(token.meta["id"])
