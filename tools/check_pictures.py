"""Draws the page of statistics in docs/checks.md, from a small deck made for it."""

from __future__ import annotations

import random
from pathlib import Path

from picture_parts import web_page
from PIL import Image

from kitpress.checks.stats_page import html
from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.project import Project
from kitpress.kit.statistics import game_stats

GAME = """\
title: Marsh Lights
components:
  cards: {size: poker, rows: cards.csv, front: card}
"""
KINDS = {"Creature": "#3d7a58", "Spell": "#5b4b9a", "Relic": "#a8642a"}
TEXTS = ("Gain 2 :coin:.", "Draw a card.", "Heal 1 :heart: on each of your turns.")


def write_game(folder: Path) -> Project:
    pick, lines = random.Random(4), ["name,type,color,icon,home,cost,attack,count,text"]
    for first in ("Ash", "Bog", "Dusk", "Frost", "Gale", "Moss", "Reed"):
        for icon in ("owl", "frog", "snake", "bat", "wolf", "spider"):
            kind = pick.choices(list(KINDS), [6, 3, 1])[0]
            cost = pick.choices(range(8), [1, 5, 7, 6, 4, 3, 2, 1])[0]
            attack = str(max(0, cost + pick.choice([-1, 0, 0, 1]))) if kind == "Creature" else ""
            if (first, icon) == ("Dusk", "wolf"):
                kind, cost, attack = "Creature", 2, "7"
            home, text = pick.choice(["Fen", "Wood", "Ruin"]), pick.choice(TEXTS)
            name = f"{first} {icon.title()}"
            lines.append(f"{name},{kind},{KINDS[kind]},{icon},{home},{cost},{attack},2,{text}")
    (folder / "cards.csv").write_text("\n".join(lines), encoding="utf-8")
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    project = Project.open(Folder(folder), Findings())
    assert project is not None
    return project


def stats_picture(folder: Path) -> Image.Image:
    return web_page(html(game_stats(write_game(folder))))
