"""Writes a `CardDesign` as short, commented lines of `game.yaml`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from kitpress.content.serialize import to_yaml
from kitpress.import_base.sheets import Column
from kitpress.importer.deck import Deck
from kitpress.importer.deck_cells import cell, literal, picture_source, quoted_string, variable
from kitpress.importer.design.card_design import Block, CardDesign, Figure
from kitpress.importer.design.columns import readable, ticks
from kitpress.importer.design.type_looks import TypeLook
from kitpress.importer.typed_markup import has_styles

_SAMPLE, _SMALL, _MAX_PIXELS = 8, 200, 4_000_000
_SLOTS = (
    "arrangement", "title", "subtitle", "cost", "cost_icon", "type", "color", "symbol", "picture",
    "icon", "initial", "figures", "text", "blocks", "replace", "flavor", "footer", "number",
)  # fmt: skip


def params_lines(designs: Sequence[CardDesign], looks: Mapping[str, TypeLook]) -> Iterator[str]:
    """Yields the lines under `params` for the types' looks and the cards' icons."""
    types = dict.fromkeys(name for design in designs for name in design.types)
    if types:
        yield "  types:  # with initial, a card that has no icon shows its first letter"
        for name in types:
            initial = {"initial": True} if looks[name].is_emblem else {}
            yield f"    {to_yaml(name)}: {to_yaml(looks[name]._asdict() | initial)}"
    if icons := {name: icon for design in designs for name, icon in design.icons.items()}:
        yield "  icons:  # each card's icon. Find more: kitpress icons WORD"
        yield from (f"    {to_yaml(name)}: {icon}" for name, icon in icons.items())


def front_lines(design: CardDesign, look: TypeLook, is_tight: bool) -> Iterator[str]:
    """Yields the lines under the `with` of a card. `look` is for cards with no type.

    On a tight card, a figure that has an icon has no label.
    """
    written = set()
    for slot, value, comment in _slots(design, look, is_tight):
        written.add(slot)
        end = f"  # {comment}" if comment else ""
        if isinstance(value, list):
            yield f"{slot}:{end}"
            yield from (f"  - {to_yaml(item)}" for item in value)
        else:
            yield f"{slot}: {to_yaml(value)}{end}"
    # The layout reads a column of a slot's name, unless it is told not to.
    headers = {variable(column) for column in design.deck.sheet.columns}
    for slot in (*_SLOTS, *(() if "title" in written else ("name",))):
        if slot in headers and slot not in written:
            yield f'{slot}: ""  # the column of this name is not shown here'


def _slots(design: CardDesign, look: TypeLook, is_tight: bool) -> Iterator[tuple[str, object, str]]:
    """Yields each slot that is filled, with its value and a comment."""
    yield "arrangement", design.arrangement, f"or {_others(design.arrangement)}"
    for slot in ("title", "subtitle", "cost"):
        if column := getattr(design, slot):
            yield slot, _words(design, column), ""
    if design.type:
        yield "type", *_type(design, design.type)
    yield from _look(design, look)
    yield from _art(design)
    if design.figures:
        figures = [f._replace(label="") if is_tight and f.icon else f for f in design.figures]
        yield "figures", [_figure(design, f) for f in figures], "a blank one is left out"
    if design.text:
        yield "text", _words(design, design.text), ""
    if design.blocks:
        yield "blocks", [_block(design, b) for b in design.blocks], "each text after its label"
    if design.replace:
        table = {word: literal(icon) for word, icon in design.replace.items()}
        yield "replace", table, "words that print as icons, or in bold"
    for slot in ("flavor", "footer"):
        if column := getattr(design, slot):
            yield slot, _words(design, column), ""
    if column := design.rarity:
        shown = f"{variable(column)} is filled and {variable(column)} not in ['-', '–', '—']"
        label = literal(readable(column))
        yield "footer", f"{{% if {shown} %}}{label}: {cell(column)}{{% endif %}}", ""


def _type(design: CardDesign, column: Column) -> tuple[str, str]:
    """Returns the type as it prints, and a comment."""
    if not design.type_names:
        return _words(design, column), ""
    # Words in a layout are translated, which the result of a filter is not.
    cases = (
        f"if {variable(column)} == {quoted_string(typed)} %}}{literal(name)}"
        for typed, name in design.type_names.items()
    )
    value = "{% " + "{% el".join(cases) + "{% else %}" + _words(design, column) + "{% endif %}"
    return value, "without the numbers that sort the types"


def _others(arrangement: str) -> str:
    return ", ".join(each for each in ("art", "text", "figures", "word") if each != arrangement)


def _look(design: CardDesign, look: TypeLook) -> Iterator[tuple[str, object, str]]:
    color, symbol = look
    initial: bool | str = look.is_emblem
    if design.type and design.types:
        of_type = f"params.types[{variable(design.type)}]"
        color = f"{{{{ {of_type}.color | default('{color}') }}}}"
        symbol = f"{{{{ {of_type}.symbol | default('{symbol}') }}}}"
        initial = f"{{{{ {of_type}.initial | default(false) }}}}"
    if column := design.deck.roles.get("color"):
        color = f"{{{{ {variable(column)} or '{look.color}' }}}}"
    yield "color", color, ""
    yield "symbol", symbol, ""
    if initial and design.title and design.arrangement != "word":
        yield "initial", initial, "if true, a card with no icon shows its first letter"


def _art(design: CardDesign) -> Iterator[tuple[str, object, str]]:
    deck, key = design.deck, design.icon_key
    if deck.pictures:
        yield "picture", picture_source(deck), ""
        if _are_shown_whole(deck):
            yield "picture_fit", "contain", "or cover, which fills the frame and cuts the picture"
    if key and design.icons:
        yield "icon", f"{{{{ params.icons[{variable(key)}] | default('') }}}}", ""
    elif key:
        yield "icon", cell(key), ""


def _are_shown_whole(deck: Deck) -> bool:
    """Returns whether most pictures must not be cropped: cut-outs and small tiles."""
    from PIL import Image

    files = list(deck.pictures.files.values())[:_SAMPLE] if deck.pictures else []
    cut_out = sum(file.suffix.lower() == ".svg" for file in files)
    for file in files:
        # The check of the new game reports a picture that cannot be read.
        with suppress(Exception), Image.open(file) as picture:
            width, height = picture.size
            if max(width, height) < _SMALL:
                cut_out += 1
            elif picture.has_transparency_data and width * height <= _MAX_PIXELS:
                alpha = picture.resize((32, 32), Image.Resampling.NEAREST).convert("RGBA")
                cut_out += sum(alpha.getchannel("A").histogram()[:128]) > 32 * 32 / 10
    return cut_out * 2 > len(files)


def _words(design: CardDesign, column: Column) -> str:
    """Returns a column's cell. The card reads markup, so stars that are to print are escaped."""
    if column not in design.deck.styled and any(map(has_styles, column.values)):
        return f"{{{{ {variable(column)} | replace('*', '\\\\*') }}}}"
    return cell(column)


def _figure(design: CardDesign, figure: Figure) -> dict[str, str]:
    column, name, value = figure.column, variable(figure.column), cell(figure.column)
    is_often_zero = column.cells.count("0") * 5 >= 2 * len(column.cells)
    if marks := ticks(column):
        value = f"{{{{ ':check:' if {name} in [{', '.join(map(quoted_string, marks))}] else '' }}}}"
    elif dash := next((value for value in column.values if value in ("-", "–", "—")), ""):
        value = f"{{{{ {name} if {name} != '{dash}' else '' }}}}"
    elif is_often_zero and column.is_headed and design.arrangement != "figures":
        value = f"{{{{ {name} if {name} != 0 else '' }}}}"
    keys = {"label": literal(figure.label), "icon": figure.icon, "value": value}
    return {key: each for key, each in keys.items() if each}


def _block(design: CardDesign, block: Block) -> dict[str, str]:
    parts = [literal(block.label), _words(design, block.name) if block.name else ""]
    label = " · ".join(filter(None, parts))
    return {**({"label": label} if label else {}), "text": _words(design, block.column)}
