"""Follows each page of the manual in an empty folder, as docs/contributing/testing.md describes."""

import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import kitpress

ROOT = Path(__file__).parents[2]
manual = SimpleNamespace(**runpy.run_path(str(ROOT / "tools/manual.py")))
PAGES = manual.PAGES
RUNNABLE = [p for p in PAGES if any(mark in ("sh", "python") for mark, _ in manual.blocks(p))]
EXAMPLES = [
    pytest.param(picture, game, id=f"{page.name}-{number}")
    for page in PAGES
    for number, (picture, game) in enumerate(manual.games(page))
]


def name(page):
    return page.relative_to(ROOT).as_posix()


def links(page):
    """Returns the file and anchor of each link and picture that is not on the web."""
    text = page.read_text(encoding="utf-8")
    prose = re.sub(r"(?s)(`+)(?!`).*?(?<!`)\1(?!`)", "", text)
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


@pytest.mark.parametrize("page", RUNNABLE, ids=name)
def test_the_commands_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual.follow(page)
    for promised in re.findall(r"output/[\w/-]+\.pdf", page.read_text(encoding="utf-8")):
        assert Path(promised).is_file() or promised == "output/calibrate.pdf"


@pytest.mark.parametrize(("picture", "example"), EXAMPLES)
def test_the_examples_have_no_errors_but_for_what_they_leave_out(picture, example, tmp_path):
    findings = kitpress.check(manual.write_game(example, tmp_path)).findings
    errors = [finding for finding in findings if finding.severity == "error"]
    if any(error.code == "missing-file" for error in errors):
        errors = [error for error in errors if "no column or value" not in error.message]
    left_out = () if picture else ("there is no file", '"setup"', "no style")
    assert [e.message for e in errors if not any(words in e.message for words in left_out)] == []


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_table_of_pages_has_every_page():
    index = ROOT / "docs/README.md"
    assert set(PAGES) - {target for target, _ in links(index)} == {index, ROOT / "README.md"}


@pytest.mark.parametrize("page", sorted((ROOT / "docs/guides").glob("*.md")), ids=name)
def test_a_guide_begins_with_a_picture(page):
    assert page.read_text(encoding="utf-8").split("\n\n")[1].startswith("![")


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_an_example_that_draws_is_shown_with_its_own_picture(page):
    shown = {target.name for target, _ in links(page)}
    for mark, text in manual.blocks(page):
        if picture := re.search(r"picture=(\S+)", mark):
            assert picture[1] in shown
        elif mark == "yaml" and ".pdf#" not in text:  # Only the reader has that PDF.
            assert "type: " not in text


def test_every_picture_is_shown_and_small():
    shown = {target for page in PAGES for target, _ in links(page)}
    pictures = list((ROOT / "docs/pictures").iterdir())
    assert [p.name for p in pictures if p not in shown or p.stat().st_size > 350_000] == []
