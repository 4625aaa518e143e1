"""Recognises a rulebook among the inputs of `kitpress import`, and adds it to a game."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from markdown_it import MarkdownIt

from kitpress.content import GAME_FILE, Folder, limits, read_language
from kitpress.content.encoding import decode
from kitpress.content.serialize import to_yaml
from kitpress.content.table_reader import read_encoding
from kitpress.findings import Findings, Origin, Problem, UsageError
from kitpress.import_base.account import Guess, unsure_warning
from kitpress.import_base.language import guess_language, likely_encodings
from kitpress.import_base.request import Corrections, Draft, UnreadableError, read_flag
from kitpress.importer.rules.document import ImportedRules
from kitpress.importer.rules.docx.reader import read_docx
from kitpress.importer.rules.markdown_file import read_markdown_file
from kitpress.importer.rules.plain_text import looks_like_rules, read_plain_text

KIND = "rules"
RULES_FILE = "rules.md"
MAX_TEXT_BYTES = 2 * limits.MEGABYTE
"""Of a rulebook's text, without the pictures in it."""

_MARKDOWN = (".md", ".markdown")
_WORD = (".docx", ".doc", ".odt", ".rtf", ".pages")
_TEXT = (".txt", ".text", "")
_SAMPLE_BYTES = 30_000
_NOT_WORDS = re.compile(r"\]\([^)\n]*\)|<[^<>\n]*>|\{[^{}\n]*\}|https?://\S+")


def find_rulebook(files: Sequence[str], corrections: Corrections) -> str | None:
    """Returns the file that is a rulebook, by `--as` or else by its content."""
    found = [file for file in dict.fromkeys(files) if _is_rulebook(file, corrections)]
    if len(found) > 1:
        raise UsageError(
            f"{found[0]} and {found[1]} both look like rules, and a game has one rulebook; "
            f"join them, or say what one is with --as {Path(found[1]).name}=deck"
        )
    if not found and corrections.kinds.get("") == KIND:
        raise UsageError("--as: rules are read from Markdown, DOCX or plain text")
    return found[0] if found else None


def import_rules(
    file: str, corrections: Corrections, draft_rest: Callable[[Corrections], Draft] | None
) -> Draft:
    """Returns a game with these rules. `draft_rest` makes its components, from any other files."""
    language = read_flag("language", corrections.language, read_language)
    rules = _read(Path(file), read_flag("encoding", corrections.encoding, read_encoding), language)
    if corrections.title and not (corrections.title_is_guess and rules.title):
        title = corrections.title
    else:
        title = rules.title or "My game"
    with suppress(Problem):
        language = language or (rules.language and read_language(rules.language))
    language = language or guess_language([_NOT_WORDS.sub(" ", rules.markdown)])
    if draft_rest:
        kinds = {name: kind for name, kind in corrections.kinds.items() if kind != KIND}
        draft = draft_rest(replace(corrections, title=title, language=language, kinds=kinds))
    else:
        draft = Draft(title, language)
        draft.files[GAME_FILE] = "\n".join([*draft.opening(), ""]).encode()
        draft.add_opening_guesses()
    _add(rules, draft, Path(file).name)
    return draft


def _is_rulebook(file: str, corrections: Corrections) -> bool:
    path, kinds = Path(file), corrections.kinds
    if stated := kinds.get(file) or kinds.get(path.name):
        return stated == KIND
    suffix = path.suffix.lower()
    if suffix in _WORD:
        return True
    if suffix not in (*_MARKDOWN, *_TEXT) or path.is_dir():
        return False
    if "" in kinds or corrections.separator:
        return kinds.get("") == KIND
    with suppress(OSError), path.open("rb") as opened:
        data = opened.read(_SAMPLE_BYTES)
        text = re.sub("\r\n?", "\n", data.decode(likely_encodings(data, "")[0], "replace"))
        is_marked = suffix in _MARKDOWN and re.search(r"(?m)^\ufeff?(#+ |===|<\w)|[.。]$", text)
        return bool(is_marked) or looks_like_rules(text)
    return False


def _read(path: Path, encoding: str, language: str) -> ImportedRules:
    """Returns the file's rules, or raises `UnreadableError`."""
    if not path.is_file():
        raise UsageError(f"{path} does not exist")
    path = path.resolve()
    folder, findings, at = Folder(path.parent), Findings(), Origin(path.name)
    with findings.catching(at):
        if path.suffix.lower() in _WORD:
            rules = read_docx(folder.read(path.name, at), path.name)
        else:
            rules = _read_text(
                folder.read(path.name, at, limits.TEXT_BYTES), path, encoding, language
            )
        _check_length(rules.markdown)
        if rules.markdown.strip():
            return rules
        raise Problem("bad-value", "this file holds no rules", "name the file that has their text")
    raise UnreadableError(list(findings), folder)


def _check_length(text: str) -> None:
    if len(re.sub(r"base64,[\w+/=]+", "", text).encode()) > MAX_TEXT_BYTES:
        size = MAX_TEXT_BYTES // limits.MEGABYTE
        raise limits.exceeded(f"these rules have more than {size} MB of text", None)


def _read_text(data: bytes, path: Path, stated: str, language: str) -> ImportedRules:
    encoding, *others = [stated] if stated else likely_encodings(data, language)
    text = decode(data, path.name, encoding)
    _check_length(text)
    has_markdown = re.search(r"(?m)^#+ \S", text) and re.search(r"\]\(|\*\*\S|\|\s*:?---", text)
    if path.suffix.lower() in _MARKDOWN or has_markdown:
        rules = read_markdown_file(text, path)
    else:
        rules = read_plain_text(text, path.name)
    if others:
        message = f"this file is read as {encoding}, but it may be in {' or '.join(others)}"
        hint = f"if its accents print wrong, use --encoding {others[0]}"
        rules.warnings.append(unsure_warning(message, hint, Origin(path.name)))
    return rules


def _add(rules: ImportedRules, draft: Draft, file: str) -> None:
    """Adds the rules and their pictures to a game, and names them in its `game.yaml`."""
    game = draft.files[GAME_FILE]
    assert isinstance(game, bytes)
    opening, text = "\n".join(draft.opening()), game.decode()
    settings = {key: value for key, value in rules.settings.items() if f"\n{key}:" not in text}
    lines = [f"{key}: {to_yaml(value)}" for key, value in {**settings, KIND: RULES_FILE}.items()]
    draft.files[GAME_FILE] = text.replace(opening, "\n".join([opening, *lines]), 1).encode()
    markdown = rules.markdown
    for path, source in rules.pictures.items():
        own = path
        while draft.files.setdefault(own, source) != source:
            own = own.replace("/", "/rules-", 1)
        markdown = markdown if own == path else markdown.replace(path, own)
    draft.files[RULES_FILE] = markdown.encode()
    draft.tables.append(RULES_FILE)
    draft.warnings += rules.warnings
    draft.guesses[:0] = [Guess(file, _summary(rules), "--as FILE=KIND"), *rules.guesses]


def _summary(rules: ImportedRules) -> str:
    tokens = MarkdownIt("commonmark").enable("table").disable("inline").parse(rules.markdown)
    kinds, html = [token.type for token in tokens], re.findall(r"<(h\d|table)\b", rules.markdown)
    counts = {
        "heading": kinds.count("heading_open") + len(html) - html.count("table"),
        "table": kinds.count("table_open") + html.count("table"),
        "picture": len(rules.pictures),
    }
    return ", ".join([KIND, *(f"{n} {what}{'s' * (n > 1)}" for what, n in counts.items() if n)])
