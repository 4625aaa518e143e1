"""Tests options and presets, and the errors for options that do not suit a game."""

import re
from pathlib import Path

import click
import pytest

import kitpress
from kitpress.cli.print_options import print_options
from kitpress.content import fields
from kitpress.press import PrintOptions
from press.paper import build, component, sizes, yaml

DECK = component("poker", 2)
OWN = """
print: {paper: letter, layout: duplex}
presets:
  large: {paper: a3}
  shop: {preset: shop, bleed: 5}
"""


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({}, (215.9, 279.4)),
        ({"preset": "large"}, (297, 420)),
        ({"preset": "large", "paper": "a5"}, (148, 210)),
        ({"preset": "shop"}, (73.5, 98.9)),
    ],
)
def test_flags_beat_presets_which_beat_the_game_s_defaults(game, options, size):
    assert sizes(build(game(yaml(OWN, deck=DECK)), **options) / "kit.pdf")[0] == size


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--preset thegamecraftr", 'did you mean "thegamecrafter"'),
        ("--preset zzz", "makeplayingcards, shop, tabletop"),
        ("--preset drivethrucards", "add --icc PROFILE"),
        ("--margin 120", "leaves no room"),
        ("--margin 80", "a margin of 73.2 or less"),
        ("--paper a7", "a4-letter"),
        ("--paper 8.5x11", "8.5 x 11in"),
        ("--layout dupex", 'did you mean "duplex"'),
        ("--back-offset 3", "write X,Y"),
        ("--back-offset 3,x", "write X,Y"),
        ("--format pdf,doc", "--format"),
        ("--format ,", "names no format"),
        ("--dpi 0", "from 10 to 2400"),
        ("--gap -1", "from 0 to 100"),
        ("--icc nowhere.icc", "there is no file"),
    ],
)
def test_a_wrong_request_says_what_would_work(game, run, flags, says):
    folder = game(yaml(deck=DECK))
    result = run("build", folder, "-o", folder / "out", *flags.split())
    assert result.exit_code == 2
    assert says in " ".join(result.output.split())
    assert not list(folder.glob("out/**/*.pdf"))


@pytest.mark.parametrize(
    ("options", "says"),
    [({"paper": "a6"}, "--preset shop"), ({"format": "png"}, "use --dpi 103 or less")],
)
def test_a_vast_board_is_refused(game, options, says):
    with pytest.raises(kitpress.UsageError, match=says):
        build(game(yaml(map=component("3000 x 3000", 1))), **options)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("print: {papr: a4}", "unknown-key"),
        ("print: {margin: 200}", "bad-value"),
        ("print: {preset: zzz}", "bad-value"),
        ("print: [a4]", "bad-value"),
        ("print: {icc: shop.icc}", "missing-file"),
        ("print: {icc: ../shop.icc}", "bad-value"),
        ("presets: {mine: {preset: mine}}", "bad-value"),
        ("presets: {mine: {flip: sideways}}", "bad-value"),
        ("presets: {mine: {sizes: {poker: 825 x 1125}}}", "bad-value"),
    ],
)
def test_a_fault_in_a_game_s_options_is_a_finding(game, text, code):
    (finding,) = kitpress.check(game(yaml(text, deck=DECK))).findings
    assert (finding.code, finding.file, finding.line) == (code, "game.yaml", 2)


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("margin: 80", "a margin of 73.2 or less"),
        ("paper: 80 x 80", "larger paper"),
        ("preset: drivethrucards", "CMYK"),
        ("with: [dek]", 'did you mean "deck"'),
        ('only: ["deck:nobody"]', 'no row "nobody"'),
        ("lang: [de]", "not in de"),
    ],
)
def test_a_game_s_option_that_cannot_be_met_fails_check_and_build_alike(game, run, keys, says):
    folder = game(yaml(f"print:\n  ink: low\n  {keys}", deck=DECK))
    (finding,) = kitpress.check(folder).findings
    assert (finding.code, finding.file, finding.line) == ("bad-value", "game.yaml", 4)
    assert says in f"{finding.message}; {finding.hint}"
    result = run("build", folder, "-o", folder / "out")
    assert (result.exit_code, "game.yaml:4" in result.output) == (1, True)
    assert not list(folder.glob("out/**/*.pdf"))


@pytest.mark.parametrize(
    ("text", "says"), [("", "sheets"), ("print: {format: png}", "pixels")], ids=["pdf", "png"]
)
def test_a_check_finds_a_board_too_vast_for_the_game_s_own_options(game, text, says):
    (finding,) = kitpress.check(game(yaml(text, map=component("3000 x 3000", 4)))).findings
    assert (finding.code, finding.file) == ("bad-value", "game.yaml")
    assert says in finding.message


def test_a_flag_can_make_room_for_a_game_s_margin(game):
    folder = game(yaml("print: {margin: 80}", deck=DECK))
    assert sizes(build(folder, paper="a3") / "kit.pdf")[0] == (297, 420)


def test_every_option_has_a_flag_and_is_documented():
    command = click.command()(print_options(lambda **flags: None))
    flags = {option.name.removesuffix("_") for option in command.params}
    keys_only = {"sizes", "quantities", "backs_first", "cmyk", "one_file"}
    assert set(fields(PrintOptions)) - flags == keys_only
    manual = (Path(__file__).parents[2] / "docs/printing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(?:--)?([\w-]+)", manual, re.MULTILINE)
    assert set(fields(PrintOptions)) <= {row.replace("-", "_") for row in rows}
