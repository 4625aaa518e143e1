import pypdfium2
import pytest

import kitpress

ROW = "{name: Orc, type: Brute, cost: 0, value: 7, icon: sword, text: Hits **hard**, color: teal}"


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("size: poker, front: card", ["Orc", "Brute", "0", "Hits hard"]),
        ("size: mini-us, front: card", ["Orc", "Hits hard"]),
        ("size: tarot, front: card-back", ["Raid"]),
        ("size: 16, shape: circle, front: counter", ["7"]),
        ("size: 52 x 45, shape: hex, front: hex-tile", ["Orc", "7"]),
        ("size: poker, front: [{type: use, layout: card, with: {title: Elf}}]", ["Elf", "Brute"]),
    ],
)
def test_a_built_in_layout_prints_the_columns_that_it_knows(game, tmp_path, keys, words, ink):
    folder = game(f"title: Raid\ncomponents:\n  a: {{{keys}, rows: [{ROW}]}}")
    report = kitpress.build(folder, tmp_path / "out", format="pdf", ink=ink)
    assert report.findings == ()
    with pypdfium2.PdfDocument(report.files[0]) as kit:
        text = kit[0].get_textpage().get_text_range()
    assert [word for word in words if word not in text] == []
