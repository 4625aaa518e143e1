"""`kitpress check` on a whole game of routes."""

import json

NAMES = "ABCDEF"
LINE = (
    "format: 1\ntitle: Line\nengine: routes\nboard: {size: 420 x 100}\nplaces:\n"
    + "".join(f"  - {{name: {name}, x: {30 + 70 * n}, y: 50}}\n" for n, name in enumerate(NAMES))
    + "routes:\n"
    + "".join(f"  - {{from: {NAMES[n]}, to: {NAMES[n + 1]}, length: 2}}\n" for n in range(5))
    + "box: {paths: 5}\n"
)


def found(result):
    return [(each["code"], each["line"]) for each in json.loads(result.stdout)["findings"]]


def test_a_plain_check_sums_the_map_up(game, run):
    lines = run("check", game(LINE)).stdout.splitlines()
    assert lines == ["game1: no findings", "  6 places, 5 routes, 5 paths, 10 spaces, 0 tickets"]


def test_the_box_does_not_echo_a_path_that_was_left_out(game, run):
    folder = game(LINE.replace("to: F, length: 2", "to: F, length: two"))
    assert found(run("check", folder, "--json")) == [("bad-value", 17)]


def test_a_board_far_too_small_for_its_places_is_one_finding(game, run):
    folder = game(LINE.replace("420 x 100", "120 x 100"))
    assert found(run("check", folder, "--json")) == [("overlap", 4)]
