"""Tests random games of the loop engine, and compares its searches with brute force."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.engines.loop.bots import BOTS, play_out
from kitpress.engines.loop.circuits import TileSupply, can_close, circuit_stats
from kitpress.engines.loop.grid import COMPASS, TrackGrid
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import JOKER, LoopRules, SeededDice, Tile, set_up

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
seeds = st.integers(0, 2**32)


def random_board(random):
    width, height = random.randint(2, 4), random.randint(2, 4)
    marks = ["S", "B", *random.choices(".x", [6, 1], k=width * height - 2)]
    random.shuffle(marks)
    rows = ["".join(marks[y * width : (y + 1) * width]) for y in range(height)]
    return rows, random.choice(COMPASS), random.choice(COMPASS)


def random_rules(random):
    while circuit_stats(grid := TrackGrid(*random_board(random))) is None:
        pass
    tiles = [Tile("curve", random.randint(1, 4), 0)] * random.randint(0, 20)
    tiles += [Tile("straight", random.randint(1, 5), 1)] * random.randint(0, 10)
    ends = random.randint(1, 4), random.randint(1, 4)
    return LoopRules(grid, *ends, tuple(tiles), random.choice([0, 4]), random.random() < 0.5)


def every_circuit(rows, leaves, enters):
    """The curves and straights of each, by walking coordinates with no pruning."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    home = tuple(-step for step in STEPS[enters])

    def walk(cell, step, seen, used):
        cell = cell[0] + step[0], cell[1] + step[1]
        if marks.get(cell) == "B" and step == home:
            yield used
        elif marks.get(cell) == "." and cell not in seen:
            dx, dy = step
            yield from walk(cell, step, seen | {cell}, (used[0], used[1] + 1))
            for turned in ((dy, -dx), (-dy, dx)):
                yield from walk(cell, turned, seen | {cell}, (used[0] + 1, used[1]))

    start = next(cell for cell, mark in marks.items() if mark == "S")
    return list(walk(start, STEPS[leaves], frozenset(), (0, 0)))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(seeds)
def test_the_searches_agree_with_brute_force(seed):
    board = random_board(Random(seed))
    grid, circuits = TrackGrid(*board), every_circuit(*board)
    found = circuit_stats(grid)
    assert (found is None) == (not circuits)
    if found is None:
        return
    lengths = [sum(circuit) for circuit in circuits]
    assert found[:3] == (len(circuits), min(lengths), max(lengths))
    for supply in (
        TileSupply(curves, straights) for curves in (0, 2, 3, 9) for straights in range(4)
    ):
        enough = any(c <= supply.curves and s <= supply.straights for c, s in circuits)
        assert can_close(grid, grid.origin, supply, 10_000) == enough


def tiles_in(race):
    state = race.state
    laid = [laid.tile for line in state.lines for laid in line.laid]
    held = [JOKER] * (sum(state.jokers) + race.joker_in_play)
    return Counter([*state.deck, *laid, *held, *filter(None, [race.tile])])


def check_line(line):
    rules, (first, second) = line.rules, line.pawns
    sleepers = rules.start_sleepers + sum(laid.tile.sleepers for laid in line.laid)
    assert line.end + 1 == sleepers + rules.buffer_sleepers * (line.buffer is not None)
    assert 0 <= min(first, second) <= max(first, second) <= line.end
    assert first != second or first in (0, line.buffer)
    assert rules.grid.distance(line.head) is not None
    cells = [rules.grid.locate(laid.head.cell) for laid in line.laid]
    assert len(set(cells)) == len(cells)
    assert all(rules.grid.rows[y][x] == "." for x, y in cells)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(seeds, st.integers(1, 6), st.sampled_from(list(BOTS)))
def test_no_tile_appears_or_vanishes_and_every_game_ends(seed, players, name):
    random = Random(seed)
    rules, chance = random_rules(random), SeededDice(random)
    race, bot = Race(set_up(rules, players, chance), chance), BOTS[name](rules, random)
    box = tiles_in(race)
    while race.legal:
        race.play(bot(race) if len(race.legal) > 1 else race.legal[0])
        assert tiles_in(race) == box
        assert race.round < 500
        for line in race.state.lines:
            check_line(line)
    home = [line.pawns == [line.buffer] * 2 for line in race.state.lines]
    assert home == [side == race.winner for side in range(len(home))]
    assert race.winner is not None or all(line.buffer is None for line in race.state.lines)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(seeds, st.integers(2, 6))
def test_a_seed_and_the_moves_replay_a_game(seed, players):
    rules, choices, moves = random_rules(Random(seed)), Random(1), []

    def start():
        chance = SeededDice(Random(seed))
        return Race(set_up(rules, players, chance), chance, [])

    first, second = start(), start()
    while first.legal:
        moves.append(choices.choice(first.legal))
        first.play(moves[-1])
    for move in moves:
        second.play(move)
    assert (second.log, second.winner, second.legal) == (first.log, first.winner, ())


def test_games_end_on_the_largest_open_grid():
    grid = TrackGrid(["." * 30] * 29 + ["." * 13 + "SxB" + "." * 14], "north", "north")
    rules = LoopRules(grid, 4, 3, (Tile("curve", 3),) * 28 + (Tile("straight", 4),) * 10)
    for name, bot in BOTS.items():
        random = Random(3)
        race = Race(set_up(rules, 3, SeededDice(random)), SeededDice(random))
        play_out(race, [bot(rules, random)] * 3)
        assert name == "random" or race.winner is not None
