"""The instructions on the second page of a translator's workbook."""

from __future__ import annotations

from collections.abc import Iterator

from kitpress.text.locales import english_name
from kitpress.translate.catalogue import OWN, PICTURE
from kitpress.translate.plurals import category
from kitpress.translate.proofreading import TERM
from kitpress.translate.sheet import CREDIT_KEY, REVIEW, SHEET, Sheet

_EXAMPLES = 4
_CONTEXTS = {
    TERM: "A word with a fixed meaning. Translate it first, and use the same word in every row.",
    "title": "The game's name.",
    "tagline": "The line under the game's name.",
    "credit": "A line of the game's credits.",
    "component": "The name of a deck, a board or another set of pieces.",
    "place": "A name on the map. The board, the tickets and the rules all take it from here.",
    "role": "The name of a role.",
    "label": "Words on a piece, or a name.",
    PICTURE: "Words inside a drawing. They do not shrink, so keep them as short as the original.",
    "heading": "A heading of the rules.",
    "rule": "A paragraph of the rules, or a rule on a player aid.",
    "caption": "The words under a picture in the rules.",
    OWN: "The kit's standard wording, such as how to print and cut it. Its source is English.",
    CREDIT_KEY[0]: "Your own line in the credits.",
}

Line = tuple[str, str]
"""A short label and its text. A line with no text is a heading."""


def instructions(sheet: Sheet) -> Iterator[Line]:
    yield from _steps(sheet)
    yield from _marks()
    yield from _grammar(sheet.language)
    yield from _columns(sheet)
    yield "What the Context column means", ""
    used = {row.entry.context for row in sheet.rows} | {CREDIT_KEY[0]}
    yield from ((context, text) for context, text in _CONTEXTS.items() if context in used)
    if any(context.startswith("card ") for context in used):
        yield "card …", "A part of a card, such as its name or its text."


def _steps(sheet: Sheet) -> Iterator[Line]:
    original = sheet.reference_header or "Source"
    first = f"On the page named {SHEET}, read the column {original}, and fill in the yellow cells."
    if sheet.inherited_header:
        first += f" A blank cell prints the column {sheet.inherited_header}: fill in what differs."
    yield "What to do", ""
    yield "1. Translate", first
    yield "2. Sign it", 'In the last row, write your line for the credits: "Translated by …".'
    yield (
        "3. Send it back",
        "Save this file as XLSX, and send it to whoever gave it to you. It need not be finished. "
        "You may sort the rows and add columns. Keep the first row, Context, Source and Stamp.",
    )


def _marks() -> Iterator[Line]:
    yield "What to copy from the original", ""
    yield (
        "{trains}",
        "Copy it unchanged, wherever your sentence needs it. It becomes the number or the name "
        "that the column Values shows.",
    )
    yield ":coin:", "Copy it unchanged. It becomes an icon."
    yield "**bold** and *italics*", "Put the stars right against your own words."
    yield "[words]{.style}", "Translate the words in square brackets, and copy the rest."
    yield "[words](#link)", "Translate the words in square brackets, and copy the rest."
    yield "{{", "Copy it unchanged. It prints one brace."


def _grammar(language: str) -> Iterator[Line]:
    numbers: dict[str, list[int]] = {}
    for number in (*range(1, 121), 0):
        numbers.setdefault(category(language, number), []).append(number)
    pattern = " ".join(f"{name} {{# …}}" for name in {**numbers, "other": []})
    uses = [f"{name}: {', '.join(map(str, found[:_EXAMPLES]))}" for name, found in numbers.items()]
    uses += [] if "other" in numbers else ["other: fractions"]
    yield "Grammar", ""
    yield (
        "A word after a number",
        f"The numbers may change. Where a word depends on one, write {{trains}} with each form "
        f"that {english_name(language)} has, even if the original does not:\n"
        f"{{trains, plural, {pattern}}}\n"
        f"Put your word for each …, and keep the English words. # prints the number.\n"
        f"{'; '.join(uses)}.",
    )
    yield (
        "A name that declines",
        "If a sentence needs another ending, write the name out in place of its {placeholder}.\n"
        "If one sentence takes many names, or the form is irregular, list the forms after each "
        "name's own translation, under labels of your choice:\nKuchnia {gen: Kuchni} {acc: Kuchnię}"
        "\nThen ask for one in the sentence: {place:gen}",
    )


def _columns(sheet: Sheet) -> Iterator[Line]:
    yield "The other columns", ""
    if sheet.reference_header:
        yield "Source", f"The game's first wording. Use it where {sheet.reference_header} is blank."
    yield (
        "Status",
        f'"{REVIEW}" means that the original has changed since it was translated. Correct the '
        "translation, or clear this cell if it is still right.",
    )
    if sheet.problems:
        yield "Problem", "What is wrong with the translation as it stands. Correct it in its cell."
    yield "Picture, Where", "A piece that prints the text, or its section of the rules."
    yield "Room", "About how much fits, at the smallest size of type. Shorter is better."
    yield "Comment", "Your own notes and questions. They are kept, and never printed."
    yield "Stamp", "It tells which cells you edited. Leave it as it is."
