"""The starter `playing-cards`."""

import itertools

from PIL import Image, ImageChops, ImageDraw, ImageStat

import kitpress


def pips(file):
    """Counts the dark patches between a card's corner marks."""
    with Image.open(file) as card:
        middle = card.crop((card.width // 5, 0, card.width * 4 // 5, card.height))
    ink, count = middle.convert("L").point(lambda level: 255 * (level < 150)), 0
    while (first := ink.tobytes().find(255)) >= 0:
        before = ink.histogram()[255]
        ImageDraw.floodfill(ink, (first % ink.width, first // ink.width), 0)
        count += before - ink.histogram()[255] > 40
    return count


def test_there_are_52_cards_with_the_right_pips(run, tmp_path):
    run("new", tmp_path / "deck", "--from", "playing-cards")
    report = kitpress.build(tmp_path / "deck", tmp_path, format="png", dpi=50)
    files = {file.stem: file for file in report.files}
    suits, ranks = ("spades", "hearts", "clubs", "diamonds"), ["A", *range(2, 11), *"JQK"]
    for suit, rank in itertools.product(suits, ranks):
        file = files.pop(f"{suit}-{rank}")
        assert isinstance(rank, str) or pips(file) == rank
    [back] = files.values()
    with Image.open(back) as picture:
        turned = ImageChops.difference(picture, picture.rotate(180)).convert("L")
    assert ImageStat.Stat(turned).mean[0] < 6
