"""Times boards that lay themselves out, on generated maps: `python benchmarks/placement.py`."""

from __future__ import annotations

import argparse
import math
import time
from itertools import combinations
from random import Random

from kitpress.engines.routes.placement.auto_layout import lay_out
from kitpress.engines.routes.placement.oriented_rect import playing_area
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import Link
from kitpress.scene import Point
from kitpress.scene.geometry import segment_intersection


def generate(places: int, paths: int, seed: int) -> tuple[list[Link], dict[str, Point]]:
    """Scattered towns, joined to near ones without crossings; a fifth of the paths are twins."""
    random = Random(seed)
    side = math.sqrt(places)
    towns: dict[str, Point] = {}
    while len(towns) < places:
        point = (random.random() * side * 1.25, random.random() * side * 0.8)
        if all(math.dist(point, other) > 0.5 for other in towns.values()):
            towns[f"Township {len(towns) + 1}"] = point
    pairs = sorted(
        combinations(towns, 2), key=lambda pair: math.dist(*map(towns.__getitem__, pair))
    )
    planar: list[tuple[str, str]] = []
    for a, b in pairs[: 4 * places]:
        apart = (other for other in planar if a not in other and b not in other)
        if all(
            segment_intersection(towns[a], towns[b], towns[c], towns[d]) is None for c, d in apart
        ):
            planar.append((a, b))
    links = []
    for a, b in _connected_first(planar)[: paths - paths // 5]:
        length = round(math.dist(towns[a], towns[b]) * 3.2 + random.uniform(-1, 0.6))
        links.append(Link(a, b, max(1, min(6, length))))
    return links + random.sample(links, paths - len(links)), towns


def _connected_first(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A spanning tree, then the rest."""
    groups = {town: {town} for pair in pairs for town in pair}
    tree = []
    for a, b in pairs:
        if groups[a] is not groups[b]:
            tree.append((a, b))
            joined = groups[a] | groups[b]
            groups.update(dict.fromkeys(joined, joined))
    return tree + [pair for pair in pairs if pair not in tree]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", type=int, default=10, help="maps of each size")
    maps = parser.parse_args().maps
    print("| Places | Paths | Given | Clean | Median CPU | Worst CPU | Median area |")
    print("|---|---|---|---|---|---|---|")
    for places, paths in ((12, 24), (30, 66), (50, 110)):
        for given in ("rough positions", "routes alone"):
            runs = []
            for seed in range(maps):
                links, towns = generate(places, paths, seed)
                start = time.process_time()
                size, points = lay_out(links, towns if given == "rough positions" else {})
                seconds = time.process_time() - start
                clean = not overlaps(RouteLayout(points, links, playing_area(size.box, False)))
                runs.append((clean, seconds, size.width * size.height / 1e6))
            cleans, times, areas = (sorted(column) for column in zip(*runs, strict=True))
            print(
                f"| {places} | {paths} | {given} | {sum(cleans)} of {maps} "
                f"| {times[maps // 2]:.1f} s | {times[-1]:.1f} s | {areas[maps // 2]:.2f} m² |"
            )


if __name__ == "__main__":
    main()
