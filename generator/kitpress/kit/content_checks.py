"""Runs a game's own checks, and then proofreads it."""

from __future__ import annotations

from kitpress.checks.deck import PieceFinder
from kitpress.checks.proofreading import proofread
from kitpress.kit.project import Project
from kitpress.tables import tables_of


def check_content(project: Project) -> None:
    game, findings, pieces = project.game, project.findings, PieceFinder(project.components)
    # Each is imported only for a game that needs it, as they are slow to load.
    if game.checks:
        from kitpress.checks.declared import run_checks

        run_checks(game, project.components, project.values, findings)
    named = [*game.tables.values(), *(component.rows for component in game.components.values())]
    sources = {table.at for table in named if table and not table.at.built_in}
    written = tables_of(game).as_typed
    proofread(
        list({table.at: table for table in written if table.at in sources}.values()),
        pieces,
        findings,
    )
    if game.glossary and not findings.failed:
        from kitpress.checks.unused_terms import check_terms

        rules = project.engine.standard_rules() if project.engine else None
        check_terms(game, written, rules, findings)
