"""Writes faces as PNG files, or as the sheets of Tabletop Simulator."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

from kitpress import press
from kitpress.export import Encoder
from kitpress.export.png import to_png
from kitpress.press import FoldedStack, PrintOptions, UnsuitableOptionsError, services
from kitpress.processes import cores
from kitpress.scene import INCH, WHITE, Encoded, Group, Shape, Stack

MAX_PIXELS = 150_000_000

_LARGEST_CARD = 180.0


def write_pngs(
    stacks: Mapping[str, Stack], options: PrintOptions, encoder: Encoder, folder: Path
) -> Iterator[str]:
    """Writes each stack in the folder of its name. Yields notes for the user."""
    rows: list[services.Quantity] = []
    for name, stack in stacks.items():
        files = press.face_files(stack)
        _write_faces(stack, files, options, encoder, folder / "png" / name)
        for piece, *stems in zip(stack.pieces, files.fronts, files.backs, strict=True):
            front, back = (stem and f"png/{name}/{stem}.png" for stem in stems)
            rows.append((stack.title, piece.id, front, back, piece.count))
    if options.quantities and rows:
        (folder / "quantities.csv").write_bytes(services.quantities(rows))
        yield "quantities.csv says how many of each picture to order"


def pixels(stack: Stack, options: PrintOptions) -> tuple[int, int]:
    """Returns the size of a face's PNG file."""
    frame = services.framing(stack, options, options.bleed_ or 0)
    assert frame
    width, height = (max(1, round(side * options.dpi / INCH)) for side in frame.size)
    if width * height > MAX_PIXELS:
        most = int(options.dpi * math.sqrt(MAX_PIXELS / (width * height)))
        cause = f'"{stack.id}" would be {width} x {height} pixels, which is too many'
        raise UnsuitableOptionsError(
            ("dpi", "format"), cause, f"use --dpi {most} or less", stack.id
        )
    return width, height


def _write_faces(
    stack: Stack, files: press.FaceFiles, options: PrintOptions, encoder: Encoder, folder: Path
) -> None:
    from concurrent.futures import ThreadPoolExecutor

    bleed = options.bleed_ or 0
    frame = services.framing(stack, options, bleed)
    assert frame
    width, height = pixels(stack, options)
    # Without bleed, a round piece is a round picture.
    shaped = stack.shape in ("circle", "hex") and not bleed
    backs = set(files.backs)
    clip = stack.outline if shaped else None
    paper = (Shape(stack.outline, WHITE),) if shaped else ()
    faces = [
        encoder.encode(Group((*paper, face), frame.back if stem in backs else frame.front, clip))
        for stem, face in files.faces.items()
    ]

    def write(stem: str, face: Encoded) -> None:
        data = to_png(face, frame.size.box, (width, height), encoder, transparent=shaped)
        (folder / f"{stem}.png").write_bytes(data)

    folder.mkdir(parents=True, exist_ok=True)
    # Rendering and compressing leave Python's lock free, so threads suffice.
    threads = min(options.jobs or cores(), MAX_PIXELS // (width * height), 4)
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(write, files.faces, faces))


def write_tabletop(
    stacks: Mapping[str, Stack], title: str, options: PrintOptions, encoder: Encoder, folder: Path
) -> Iterator[str]:
    """Writes the pictures and the saved object. Yields notes for the user."""
    from kitpress.export.tabletop import Tabletop

    table = Tabletop(folder, options.url, encoder, options.dpi)
    for name, stack in stacks.items():
        if not isinstance(stack, FoldedStack):
            is_board = stack.board or max(stack.size) > _LARGEST_CARD
            (table.add_boards if is_board else table.add_deck)(stack, name)
        elif stack.fold == "standee":
            table.add_standees(stack.faces, name)
        elif stack.fold == "die":
            table.add_dice(stack.faces, name)
        else:
            yield f'skipped "{stack.id}": a virtual table needs no tuck box'
    (name,) = press.file_names([title])
    table.save(name, title)
    yield f"copy tabletop/{name}.json into Tabletop Simulator's folder Saves/Saved Objects"
