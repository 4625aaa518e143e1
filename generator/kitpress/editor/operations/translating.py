"""Lists a game's texts for a translator, finds them on its pieces, and saves translations."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kitpress.content import GAME_FILE, Folder, SourceText
from kitpress.content.serialize import to_csv
from kitpress.editor.cells import cell_at, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.elements import drawn_elements, own_keys
from kitpress.editor.operations.overview import Language, language_named
from kitpress.editor.printed_words import boxes_of_texts
from kitpress.editor.scenes import pages_of
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.splices import po_file
from kitpress.editor.splices.text_file import with_text
from kitpress.editor.table_edits import write_cells
from kitpress.editor.workspace import Workspace
from kitpress.findings import Finding, Findings, Origin, UsageError
from kitpress.kit import translating
from kitpress.kit.translating import Translation, TranslationProgress, Words
from kitpress.scene import Box
from kitpress.translate.catalogue import (
    LOCALES,
    OWN,
    VIA,
    Key,
    built_in_catalogue,
    catalogue_files,
    po_encoding,
    read_po,
)
from kitpress.translate.lookup import is_english
from kitpress.translate.proofreading import TERM
from kitpress.translate.rows import TranslationRow


class Text(NamedTuple):
    context: str
    source: str
    translation: str
    reference: str
    """The text in the `via` language."""
    inherited: str
    needs_review: bool
    previous: str
    """The source that the translation was made for, if that has changed."""
    where: str
    room: str
    values: str
    is_term: bool


class Texts(NamedTuple):
    texts: list[Text]
    progress: TranslationProgress
    via: str


class Sheet(NamedTuple):
    """One thing to look at: a face, or a page of the `rules` or the `cover`."""

    face: Face | None
    kind: str
    page: int


class PrintedText(NamedTuple):
    context: str
    source: str
    file: str
    line: int
    boxes: list[Box]


class TextProblem(NamedTuple):
    message: str
    context: str = ""
    source: str = ""
    """Blank if the problem is of the whole piece, and not of one translation."""


class SheetTexts(NamedTuple):
    texts: list[PrintedText]
    problems: list[TextProblem]


def all_languages() -> list[Language]:
    """Returns the languages to suggest. Any other code can be typed."""
    from babel import Locale

    names = Locale("en").languages.items()
    named = (Language(tag.replace("_", "-"), name) for tag, name in names)
    return sorted(
        (each for each in named if len(each.tag.split("-")[0]) == 2), key=lambda e: e.name
    )


def texts(workspace: Workspace, language: str) -> Texts:
    """Returns every text of the game, in the order of printing."""
    translation, rows = _translation(workspace, language)
    return Texts([_text(row) for row in rows.values()], translation.progress, translation.via)


def texts_on(workspace: Workspace, sheet: Sheet, language: str) -> SheetTexts:
    """Returns where each text is on a face or a page. Blank is the game's own language."""
    game = workspace.shown({"lang": language})
    if face := sheet.face:
        piece, log = game.piece(face)[:2]
        node, messages = piece.back if face.side == "back" else piece.front, log.messages
        findings = list(log.findings)
    else:
        pages = pages_of(workspace, sheet.kind, {"lang": language})[1]
        node = pages[sheet.page].node if 0 <= sheet.page < len(pages) else None
        messages = game.document.context.translator.messages
        findings = [each for each in game.findings if each.file.startswith(f"{LOCALES}/")]
    origins = {message.key: message.at for message in reversed(messages)}
    tag = language and translating.language_named(language)
    rows = _words(workspace).rows_of(tag, origins) if tag else {}
    wordings = [(key, text) for key in origins for text in _wordings(key, rows.get(key))]
    boxes: dict[Key, list[Box]] = {}
    for index, found in boxes_of_texts(node, [text for _, text in wordings]).items():
        boxes.setdefault(wordings[index][0], []).extend(found)
    for key, box in _original_words(game, face) if face else ():
        boxes.setdefault(key, [box])
    printed = (
        PrintedText(*key, origins[key].file, origins[key].line, found)
        for key, found in boxes.items()
    )
    listed = [each for each in printed if not language or each[:2] in rows]
    return SheetTexts(listed, _problems(game, findings))


def sheet_of_text(workspace: Workspace, language: str, context: str, source: str) -> Sheet | None:
    """Returns the first face or page that prints a text."""
    if spot := _words(workspace).spots.get((context, source)):
        return Sheet(
            Face(spot.component, spot.row, "back" if spot.side == "back" else "front"), "", 0
        )
    for kind in ("rules", "cover"):
        for page in range(len(pages_of(workspace, kind, {"lang": language})[1])):
            printed = texts_on(workspace, Sheet(None, kind, page), language).texts
            if any(text[:2] == (context, source) for text in printed):
                return Sheet(None, kind, page)
    return None


def add_language(edit: Edit, language: str, via: str) -> str:
    """Starts a translation. `language` is a code or an English name. Returns its code."""
    named = {each.name.casefold(): each.tag for each in all_languages()}
    tag = translating.language_named(named.get(language.strip().casefold(), language.strip()))
    words = _words(edit.workspace)
    if tag in edit.game.document.project.languages:
        raise UsageError(f"The game is in {language_named(tag).name} already.")
    translation = words.translation(tag)
    if via:
        translation.set_via(via)
    edit.create(translation.file, translation.as_po())
    return tag


def add_term(edit: Edit, term: str) -> Key:
    """Adds a term to the glossary, and returns the key of its text."""
    terms, term = edit.game.document.project.game.glossary, " ".join(term.split())
    if not term or any(each.term == term for each in terms):
        raise UsageError(f'"{term}" is in the glossary already.' if term else "Type the term.")
    edit.refuse_new_errors()
    if not terms:
        file = edit.create("glossary.csv", to_csv([("term", "text"), (term, "")]))
        edit.set(GAME_FILE, ("glossary",), file)
    elif cell := cell_at(edit.game, terms[0].at("term"), "term"):
        table = table_with_id(edit.game, cell.table)
        write_cells(edit, table, {len(table.rows): {cell.column: term}})
    else:
        raise UsageError("The glossary is calculated, so a term cannot be added here.")
    return TERM, term


def set_reference(edit: Edit, language: str, via: str) -> None:
    """Chooses the language that is shown beside the source, and fallen back to."""
    translation = _words(edit.workspace).translation(language)
    translation.set_via(via or edit.game.document.language)
    source = _source(edit.workspace, language)
    lines = [line for line in source.text.split("\n") if not line.startswith(f'"{VIA}:')]
    header = next((n for n, line in enumerate(lines) if line.startswith("msgstr")), None)
    if header is None or not read_po(source.text, source.file).headers:
        raise UsageError(f"{source.file} has no header. Run `kitpress translate` on it first.")
    if translation.via:
        while header + 1 < len(lines) and lines[header + 1].startswith('"'):
            header += 1
        lines.insert(header + 1, f'"{VIA}: {translation.via}\\n"')
    edit.save(source, with_text(source, "\n".join(lines)))


def set_translation(edit: Edit, language: str, context: str, source: str, text: str) -> None:
    """Saves one translation, which then needs no review."""
    workspace, key = edit.workspace, (context, source)
    file = _source(workspace, language)
    workspace.refresh()  # After the read, so that entries which are newer cause a conflict.
    game = workspace.view({"lang": language}, mapped=True).latest.snapshot
    if saved := game.document.context.translator.entries.get(key):  # The usual way, and quick.
        edit.save(file, po_file.with_translation(file, saved, text if text.strip() else ""))
    else:
        translation = _words(workspace).translation(language)
        translation.set(key, text)
        _save(edit, translation, [key])


def keep_translations(edit: Edit, own: dict[str, str]) -> None:
    """Gives each language kitpress's translations of its own words, once the game has a copy."""
    words = _words(edit.workspace)
    for language in words.project.languages[1:]:
        translation, shipped = words.translation(language), built_in_catalogue(language)
        entries = shipped.current() if shipped else {}
        reworded = {key[1]: row.entry for key, row in translation.rows().items() if key[0] == OWN}
        keys = []
        for key, row in translation.rows().items():
            if (english := own.get(key[1])) and key[0] != OWN and not row.entry.done:
                found = (reworded.get(english), entries.get((OWN, english)))
                texts = [entry.translation for entry in found if entry and entry.done]
                if texts or is_english(language):
                    translation.set(key, next(iter(texts), english))
                    keys.append(key)
        _save(edit, translation, keys)


def _original_words(game: Snapshot, face: Face) -> Iterator[tuple[Key, Box]]:
    """Yields the texts that replace words of a PDF page. Until translated, they draw nothing."""
    for mapped, written, _ in drawn_elements(game, face):
        if mapped.messages and "replaces" in own_keys(game, written):
            turn, box = mapped.transform, mapped.box
            yield mapped.messages[0].key, Box.around(map(turn.apply, box.corners)) if turn else box


def _problems(game: Snapshot, findings: list[Finding]) -> list[TextProblem]:
    """Returns each finding with the text at whose translation it stands."""
    found = [each for each in findings if each.code not in ("untranslated", "fuzzy")]
    entries = game.document.context.translator.entries if found else {}
    keys = {entry.at[:2]: key for key, entry in entries.items()}
    return [
        TextProblem(each.message, *keys.get((each.file, each.line), ()))
        for each in found
        if (each.file, each.line) in keys or not each.file.startswith(f"{LOCALES}/")
    ]


def _save(edit: Edit, translation: Translation, keys: list[Key]) -> None:
    """Writes these entries to the PO file, and leaves the others as they are."""
    old = file = _source(edit.workspace, translation.language)
    for entry in map(translation.entry, keys):
        if saved := read_po(file.text, file.file).current().get(entry.key):
            file = file.after(po_file.with_translation(file, saved, entry.translation))
        else:
            file = file.after(po_file.with_entry(file, entry))
    edit.save(old, file.data)


def _words(workspace: Workspace) -> Words:
    def read() -> Words:
        findings = Findings()
        if words := Words.of(Folder(workspace.root), findings):
            return words
        error = next(found for found in findings if found.severity == "error")
        raise UsageError(f"Mend this first. {error.file}, line {error.line}: {error.message}")

    return workspace.kept("words", read, ignoring=(f"{LOCALES}/",))


def _translation(
    workspace: Workspace, language: str
) -> tuple[Translation, dict[Key, TranslationRow]]:
    def read() -> tuple[Translation, dict[Key, TranslationRow]]:
        translation = _words(workspace).translation(translating.language_named(language))
        return translation, translation.rows()

    return workspace.kept(f"translation {language}", read)


def _source(workspace: Workspace, language: str) -> SourceText:
    folder = Folder(workspace.root)
    if (file := catalogue_files(folder).get(language)) is None:
        raise UsageError(f"The game has no translation into {language_named(language).name}.")
    data = folder.read(file, Origin(file))
    return SourceText(data, file, po_encoding(data, language))


def _wordings(key: Key, row: TranslationRow | None) -> list[str]:
    """Returns the ways in which a text may be printed."""
    others = (row.entry.translation, row.inherited, row.reference) if row else ()
    return [key[1], *filter(None, others)]


def _text(row: TranslationRow) -> Text:
    entry = row.entry
    return Text(
        *entry.key,
        entry.translation,
        row.reference,
        row.inherited,
        entry.fuzzy,
        entry.previous or "",
        " · ".join(filter(None, (row.where, row.section))),
        row.room,
        row.values_text,
        entry.context == TERM,
    )
