import random
from pathlib import Path

import pytest

import kitpress
from kitpress.text.fonts import built_in_family

GAME = """
fonts: {mine: mine.ttf}
components:
  cards: {size: poker, front: [{type: text, box: [5, 5, 50, 50], text: Épée 12, font: mine}]}
"""
FONT = Path(built_in_family("alegreya-sans").regular).read_bytes()


def damaged(seed):
    chance, data = random.Random(seed), bytearray(FONT)
    if seed % 4 == 0:
        return FONT[: chance.randrange(len(FONT))]
    for _ in range(4):
        data[chance.randrange(12, 300)] = chance.randrange(256)  # the directory of its tables
    return bytes(data)


@pytest.mark.parametrize("seed", range(24))
def test_a_damaged_font_prints_or_is_one_finding(game, seed):
    folder = game(GAME, {"mine.ttf": damaged(seed)})
    report = kitpress.build(folder, folder / "out", format="pdf", only="cards")
    errors = [finding for finding in report.findings if finding.severity == "error"]
    assert (len(errors), bool(report.files)) in ((0, True), (1, False))
