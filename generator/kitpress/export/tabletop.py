"""Exports pictures and a saved object for Tabletop Simulator."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from kitpress.export.pdf.encoder import Encoder
from kitpress.export.png import to_png
from kitpress.scene import INCH, Box, Group, Matrix, Node, Piece, Size, Stack, paths

JsonObject = dict[str, Any]

_MAX_PIXELS = 4096
_COLUMNS, _ROWS = 10, 7
_UNIT = 29.0
"""Millimetres to a unit of the table: a card at scale 1 is about a poker card."""
_CARD_HEIGHT = 88.9
_CARD_TYPES = {"card": 0, "rectangle": 1, "hex": 3, "circle": 4}
_TILE_TYPES = {"rectangle": 0, "hex": 1, "circle": 2, "card": 3}
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
"""Where faces 1 to 6 go in the simulator's picture of a die, which is three cells square."""
_TABLE_WIDTH = 36.0


class Tabletop:
    """Lays a game out on a virtual table. `address` is the URL of the output folder."""

    def __init__(self, folder: Path, address: str, encoder: Encoder, dpi: int) -> None:
        self._folder, self._address, self._encoder, self._dpi = folder, address, encoder, dpi
        self._objects: list[JsonObject] = []
        self._sheets = 0
        self._x = self._z = self._row_depth = 0.0
        folder.mkdir(parents=True, exist_ok=True)

    def add_deck(self, stack: Stack, name: str) -> None:
        cards: list[JsonObject] = []
        sheets: dict[str, JsonObject] = {}
        per_sheet = _COLUMNS * _ROWS
        for number, start in enumerate(range(0, len(stack.pieces), per_sheet), 1):
            pieces = stack.pieces[start : start + per_sheet]
            # The simulator keeps sheets by key for the whole table, not for each deck.
            self._sheets += 1
            sheet = {str(self._sheets): self._deck_sheet(stack, pieces, f"{name}-{number}")}
            sheets |= sheet
            for slot, piece in enumerate(pieces):
                card = {"CardID": 100 * self._sheets + slot, "CustomDeck": sheet}
                scale = stack.size.height / _CARD_HEIGHT
                cards += [_table_object("Card", piece.id, scale) | card] * piece.count
        deck = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets}
        if len(cards) == 1:
            self._place(cards[0] | {"Name": "CardCustom", "Nickname": stack.title}, stack.size)
        else:
            item = _table_object("DeckCustom", stack.title, stack.size.height / _CARD_HEIGHT)
            item["Transform"]["rotZ"] = 0 if stack.pieces[0].back is None else 180
            self._place(item | deck | {"ContainedObjects": cards}, stack.size)

    def add_boards(self, stack: Stack, name: str) -> None:
        tile = {"Type": _TILE_TYPES[stack.shape], "Thickness": 0.1, "Stretch": True}
        for piece, image in self._two_sided(stack, name):
            item = _table_object("Custom_Tile", stack.title, min(stack.size) / _UNIT / 2)
            item |= {"Locked": stack.board, "CustomImage": image | {"CustomTile": tile}}
            self._place(item, stack.size, piece.count)

    def add_standees(self, stack: Stack, name: str) -> None:
        for piece, image in self._two_sided(stack, name):
            item = _table_object("Figurine_Custom", piece.id, stack.size.width / _UNIT)
            self._place(item | {"CustomImage": image}, stack.size, piece.count)

    def add_dice(self, faces: Stack, name: str) -> None:
        for start in range(0, len(faces.pieces), 6):
            six = faces.pieces[start : start + 6]
            fronts = [face.front for face in six]
            for index in (0, 5):  # the simulator's picture has 1 and 6 upside down
                fronts[index] = Group((fronts[index],), Matrix(-1, 0, 0, -1, *faces.size))
            cells = dict(zip(_DIE_CELLS, fronts, strict=True))
            url = self._grid(f"{name}-{start // 6 + 1}", cells, faces.size, (3, 3))
            image = {"ImageURL": url, "CustomDice": {"Type": 1}}
            item = _table_object("Custom_Dice", faces.title, 1) | {"CustomImage": image}
            self._place(item, faces.size, six[0].count)

    def save(self, name: str, title: str) -> None:
        saved = {"SaveName": title, "GameMode": title, "ObjectStates": self._objects}
        text = json.dumps(saved, indent=1, ensure_ascii=False)
        (self._folder / f"{name}.json").write_bytes(text.encode(errors="replace") + b"\n")

    def _deck_sheet(self, stack: Stack, pieces: Sequence[Piece], name: str) -> JsonObject:
        # The simulator needs a grid of at least 2 x 2.
        square = math.sqrt(len(pieces) * stack.size.height / stack.size.width)
        columns = min(_COLUMNS, max(2, round(square), math.ceil(len(pieces) / _ROWS)))
        shape = columns, max(2, math.ceil(len(pieces) / columns))
        cells = [(slot % columns, slot // columns) for slot in range(len(pieces))]
        fronts = {cell: piece.front for cell, piece in zip(cells, pieces, strict=True)}
        unique = len({id(piece.back) for piece in pieces}) > 1
        backs = zip(cells if unique else cells[:1], pieces, strict=False)
        return {
            "FaceURL": self._grid(name, fronts, stack.size, shape),
            "BackURL": self._grid(
                f"{name}-back",
                {cell: piece.back for cell, piece in backs if piece.back is not None},
                stack.size,
                shape if unique else (1, 1),
            ),
            "NumWidth": shape[0],
            "NumHeight": shape[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _CARD_TYPES[stack.shape],
        }

    def _two_sided(self, stack: Stack, name: str) -> Iterator[tuple[Piece, JsonObject]]:
        """Writes each piece's two faces, and yields the piece with their addresses."""
        for number, piece in enumerate(stack.pieces, 1):
            front = back = self._grid(f"{name}-{number}", {(0, 0): piece.front}, stack.size, (1, 1))
            if piece.back is not None:
                back = self._grid(f"{name}-{number}-back", {(0, 0): piece.back}, stack.size, (1, 1))
            yield piece, {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0}

    def _grid(
        self, name: str, faces: dict[tuple[int, int], Node], size: Size, shape: tuple[int, int]
    ) -> str:
        """Writes faces as one picture, in cells of whole pixels, and returns its address."""
        whole = Box(0, 0, size.width * shape[0], size.height * shape[1])
        scale = min(self._dpi / INCH, _MAX_PIXELS / max(whole.size))
        across, down = (max(1, int(side * scale + 1e-6)) for side in size)
        clip = paths.rectangle(size.box)
        cells = tuple(
            Group((face,), Matrix.move(column * size.width, row * size.height), clip)
            for (column, row), face in faces.items()
        )
        data = to_png(Group(cells), whole, (across * shape[0], down * shape[1]), self._encoder)
        # The simulator caches a picture by its address, so a changed one needs a new name.
        file = f"{name}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        (self._folder / file).write_bytes(data)
        is_local = self._address.startswith("file:")
        return f"{self._address.rstrip('/')}/{file if is_local else quote(file)}"

    def _place(self, item: JsonObject, size: Size, copies: int = 1) -> None:
        """Adds objects to the table in rows, so that none overlap."""
        width, depth = size.width / _UNIT + 0.5, size.height / _UNIT + 0.5
        for _ in range(copies):
            if self._x and self._x + width > _TABLE_WIDTH:
                self._x, self._z, self._row_depth = 0, self._z + self._row_depth, 0
            x, z = self._x + (width - _TABLE_WIDTH) / 2, _TABLE_WIDTH / 3 - self._z - depth / 2
            position = {"posX": round(x, 3), "posZ": round(z, 3)}
            self._objects.append(item | {"Transform": item["Transform"] | position})
            self._x, self._row_depth = self._x + width, max(self._row_depth, depth)


def _table_object(kind: str, nickname: str, scale: float) -> JsonObject:
    scale = round(scale, 3)
    transform = {"posX": 0, "posY": 1.2, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform |= {"scaleX": scale, "scaleY": scale if kind == "Figurine_Custom" else 1}
    return {"Name": kind, "Nickname": nickname, "Transform": transform | {"scaleZ": scale}}
