"""Translators see styled runs as markup."""

import pytest

import kitpress
from kitpress.translate.pseudo import pseudo_text

GAME = """
title: ♠
language: en
styles: {venom: {color: green}, deep-red: {color: red}}
params: {n: 2}
components:
  cards:
    title: ♠
    size: poker
    rows: [{cost: 3}]
    front:
      - {type: text, box: [5, 5, 50, 20], markup: true, text: "Take [Poison {{ cost }}]{.venom}"}
      - {type: text, box: [5, 35, 50, 20], markup: true, text: "[2]{.deep-red}"}
"""
PO = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgctxt "label"\nmsgid "%s"\nmsgstr "%s"\n'


@pytest.mark.parametrize(
    ("translation", "codes"),
    [
        ("Prenez [{cost} poisons]{.venom}", set()),
        ("Prenez {cost} poisons", {"markup"}),
        ("Prenez [{cost} poisons]{.venin}", {"markup"}),
        ("Prenez {cost} poisons]{.venom}", {"markup"}),
        ("Prenez [{cost} poisons] {.venom}", {"markup", "placeholder"}),
    ],
)
def test_a_translator_who_breaks_a_run_is_warned(game, translation, codes):
    folder = game(GAME, {"locales/fr.po": PO % ("Take [Poison {cost}]{.venom}", translation)})
    assert {finding.code for finding in kitpress.check(folder, lang="fr").findings} == codes


def test_a_style_that_the_row_chooses_is_not_translated(game, tmp_path):
    front = '{type: text, box: [5, 5, 50, 20], markup: true, text: "[{{ name }}]{.{{ kind }}}"}'
    cards = f"{{size: poker, rows: [{{name: Asp, kind: venom}}], front: [{front}]}}"
    folder = game(f"styles: {{venom: {{color: '#123456'}}}}\ncomponents: {{cards: {cards}}}")
    files = kitpress.build(folder, tmp_path / "out", lang="pseudo", format="svg").files
    assert any("#123456" in file.read_text("utf-8") for file in files if file.suffix == ".svg")


def test_the_rules_page_shows_runs(game, tmp_path):
    folder = game(GAME + 'rules: [{title: Play, body: ["Take [{n} <hits>]{.venom}."]}]')
    files = kitpress.build(folder, tmp_path / "out", format="html").files
    [page] = (file.read_text("utf-8") for file in files if file.name == "rules.html")
    assert 'Take <span style="color: #008000">2 &lt;hits&gt;</span>.' in page


def test_the_pseudo_language_keeps_runs():
    assert pseudo_text("[one]{.venom .deep-red}") == "[öññé]{.venom .deep-red}"
