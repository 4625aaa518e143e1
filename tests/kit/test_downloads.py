"""`build --downloads`, and the names that the download page gives its files."""

import base64
import io
import os
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import kitpress
from kitpress.kit.download_page import write_download_page

GAME = """
format: 1
title: Duel
components:
  cards:
    size: poker
    count: 9
    front: [{type: rect, fill: navy, decor: true}, {type: text, box: [5, 5, 50, 10], text: Orc}]
  coin: {title: Lucky coin, size: 20 x 20, optional: true, front: [{type: rect, fill: red}]}
"""
PAPERS = {"a4": (595.3, 841.9), "letter": (612, 792)}


def links(out):
    page = (out / "index.html").read_text(encoding="utf-8")
    return dict(re.findall(r'href="([^"]+)" download="([^"]+)"', page))


def test_one_command_offers_both_papers_in_both_inks(game, run, tmp_path):
    out = tmp_path / "out"
    assert run("build", game(GAME), "--downloads", "-o", out).exit_code == 0
    offered = links(out)
    assert len(offered) == 4
    for paper, size in PAPERS.items():
        for ink, color in (("full", (0, 0, 128)), ("low", (255, 255, 255))):
            name = f"game1-en-{paper}-{ink}-ink.pdf"
            assert offered[f"game1/en/{name}"] == name
            with pypdfium2.PdfDocument(out / "game1" / "en" / name) as pdf:
                assert pdf[1].get_size() == pytest.approx(size, abs=0.1)
                assert pdf[1].render(0.2).to_pil().convert("RGB").getpixel((60, 84)) == color
                assert "Optional: Lucky coin" in pdf[0].get_textpage().get_text_range()


def test_a_plain_build_removes_them_and_names_its_one_download(game, tmp_path):
    folder, out = game(GAME), tmp_path / "out"
    kitpress.build(folder, out, downloads=True, format="pdf")
    kitpress.build(folder, out, paper="letter", ink="low", format="pdf")
    assert links(out) == {"game1/en/kit.pdf": "game1-en-letter-low-ink.pdf"}
    assert not list(out.rglob("*-ink.pdf"))


@pytest.mark.parametrize("option", ["--only=cards", "--layout=pages", "--format=svg"])
def test_options_that_make_no_whole_kit_are_refused(game, run, tmp_path, option):
    result = run("build", game(GAME), "--downloads", option, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "downloads are whole kits" in result.output
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_page_shows_a_picture_of_the_pieces(game, tmp_path, jobs):
    kitpress.build(game(GAME), tmp_path / "out", jobs=jobs)
    page = (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    data = base64.b64decode(re.search(r"data:image/jpeg;base64,([^\"]+)", page)[1])
    red, green, blue = Image.open(io.BytesIO(data)).getpixel((480, 300))
    assert blue > 100 > max(red, green)


def test_the_page_is_written_while_another_games_folder_vanishes(tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    scan = os.scandir

    def vanishing(path):
        if Path(path).name == "other":
            Path(path).rmdir()
        return scan(path)

    monkeypatch.setattr(os, "scandir", vanishing)
    assert write_download_page(tmp_path) == []
    assert sorted(file.name for file in tmp_path.iterdir()) == ["index.html"]
