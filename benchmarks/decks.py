"""The decks that the build benchmark prints."""

from __future__ import annotations

import csv
import random
import shutil
from pathlib import Path

from kitpress.text.fonts import built_in_family

VOCABULARY = 5_000
COLORS = ("#9c2f2f", "#2f6f9c", "#3b7d3a", "#7a3e8c", "#b0651d", "#303030")

CARDS = """\
format: 1
title: Benchmark
fonts: {body: font.ttf}
components:
  cards:
    size: 63 x 88
    rows: cards.csv
    front:
      - {type: rect, box: [3, 3, 57, 82], radius: 3, stroke: "{{ color }}", stroke_width: 2pt}
      - {type: text, box: [5, 8, 53, 8], text: "{{ title }}", size: 14, min_size: 8, align: center}
      - {type: text, box: [7, 20, 49, 45], text: "{{ text }}", size: 9, min_size: 6}
      - {type: ellipse, box: [25.5, 68, 12, 12], stroke: "{{ color }}", stroke_width: 2pt}
      - {type: text, box: [25.5, 68, 12, 12], text: "{{ value }}", size: 14, align: center, valign: middle}
"""  # noqa: E501
THEMED = """\
format: 1
title: Themed
theme: fantasy
tables:
  types:
    - {id: Land, color: green, symbol: leaf}
    - {id: Goods, color: purple, symbol: gem}
    - {id: Building, color: blue, symbol: house}
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - type: use
        layout: card
        with:
          color: "{{ tables.types[type].color }}"
          symbol: "{{ tables.types[type].symbol }}"
          figures: [{icon: star, value: "{{ stars }}"}]
    back: card-back
"""
ICONS = ("sheaf-of-rice", "deciduous-tree", "wood", "castle", "crown", "dragon", "ship", "wolf")
PHOTOS = """\
format: 1
title: Photos
components:
  cards:
    size: 63 x 88
    rows: cards.csv
    front:
      - {type: image, src: "{{ photo }}", fit: cover, bleed: true}
      - {type: text, box: [5, 8, 53, 8], text: "{{ title }}", size: 14, color: white}
"""


def write_cards(folder: Path, count: int) -> None:
    """Distinct cards: a frame, a title, a paragraph of 25 words, and a number."""
    chance = random.Random(1)
    vocabulary = _vocabulary(chance)
    rows = (
        (
            f"{chance.choice(vocabulary).title()} {number}",
            " ".join(chance.choices(vocabulary, k=25)).capitalize() + ".",
            chance.randint(1, 99),
            chance.choice(COLORS),
        )
        for number in range(count)
    )
    _write(folder, CARDS, [("title", "text", "value", "color"), *rows])
    shutil.copyfile(built_in_family("alegreya-sans").regular, folder / "font.ttf")


def write_themed(folder: Path, count: int) -> None:
    """Distinct cards in a theme's layout: a type, a cost, an icon, text with markup, and a back."""
    chance = random.Random(1)
    vocabulary = _vocabulary(chance)

    def words(least: int, most: int) -> str:
        return " ".join(chance.choices(vocabulary, k=chance.randint(least, most))).capitalize()

    rows = (
        (
            f"{words(1, 2)} {number}",
            chance.choice(("Land", "Goods", "Building")),
            chance.randint(1, 9),
            chance.randint(1, 5),
            chance.choice(ICONS),
            f"**{words(1, 1)}.** {words(3, 10)} {chance.randint(1, 5)} :coin:. {words(3, 12)}.",
            f"{words(3, 6)}.",
        )
        for number in range(count)
    )
    _write(folder, THEMED, [("title", "type", "cost", "stars", "icon", "text", "flavor"), *rows])


def write_photos(folder: Path, count: int) -> None:
    """Cards that each have a 12-megapixel JPEG of their own."""
    from PIL import Image

    rows = ((f"Card {number}", f"photo{number}.jpg") for number in range(count))
    _write(folder, PHOTOS, [("title", "photo"), *rows])
    chance = random.Random(1)
    grain = Image.frombytes("RGB", (375, 500), chance.randbytes(375 * 500 * 3))
    photo = grain.resize((3000, 4000), Image.Resampling.BICUBIC)
    for number in range(count):
        photo.paste(tuple(chance.randbytes(3)), (1000, 1500, 2000, 2500))
        photo.save(folder / f"photo{number}.jpg", quality=85)


def _vocabulary(chance: random.Random) -> list[str]:
    words = dict[str, None]()
    while len(words) < VOCABULARY:
        syllables = range(chance.randint(1, 4))
        words[
            "".join(chance.choice("bcdfglmnprstv") + chance.choice("aeiou") for _ in syllables)
        ] = None
    return list(words)


def _write(folder: Path, game: str, rows: list[tuple[object, ...]]) -> None:
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(game, encoding="utf-8")
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
