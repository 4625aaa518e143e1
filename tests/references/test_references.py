import json
import re

import pytest
from PIL import Image, ImageChops, ImageDraw

from references import pictures


@pytest.mark.parametrize("name", pictures.names())
def test_the_case_looks_like_its_picture(name):
    changed = pictures.compare(name, pictures.draw(name))
    assert not changed, f"see {pictures.REPORT}; if it is right: make references ONLY={name}"


def test_each_element_has_a_case(run):
    element = json.loads(run("schema").stdout)["definitions"]["element"]
    cases = "".join(path.read_text(encoding="utf-8") for path in pictures.CASES.rglob("*.yaml"))
    missing = set(element["properties"]["type"]["examples"]) - set(
        re.findall(r"type: (\w+)", cases)
    )
    assert not missing, "add a case: see tests/references/README.md"


def test_each_picture_has_a_case_and_all_are_small():
    saved = set(pictures.CASES.rglob("*.png"))
    assert saved == {pictures.reference_path(name) for name in pictures.names()}
    assert sum(path.stat().st_size for path in saved) < 1_500_000


@pytest.mark.parametrize(
    ("box", "levels", "differs"),
    [
        ((5, 5, 5, 5), 40, True),  # A faint dot.
        ((5, 5, 9, 9), 3, True),  # A slightly different fill.
        ((0, 5, 19, 6), 20, False),  # An edge with other antialiasing.
        ((0, 0, 19, 19), 1, False),  # Other rounding.
    ],
)
def test_the_tolerance(box, levels, differs):
    before = Image.new("RGB", (20, 20), (100, 100, 100))
    after = before.copy()
    ImageDraw.Draw(after).rectangle(box, (100, 100, 100 + levels))
    assert bool(pictures.difference(before, after).getbbox()) == differs


def test_the_report_shows_a_difference_until_it_is_gone(tmp_path):
    name, report = "elements/rect", tmp_path / "index.html"
    with Image.open(pictures.reference_path(name)) as saved:
        right = saved.convert("RGB")
    assert pictures.compare(name, ImageChops.offset(right, 1, 0), report)
    for title in ("before", "after", "difference"):
        assert f"{name}/{title}.png" in report.read_text(encoding="utf-8")
        assert (tmp_path / name / f"{title}.png").is_file()
    assert not pictures.compare(name, right, report)
    assert name not in report.read_text(encoding="utf-8")
