import textwrap

import pytest

from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions

GAME = """\
format: 1
title: Market Day
params: {hand: 5}
components:
  goods:
    title: Goods
    size: poker
    rows: [{name: Wood, count: 12}, {name: Clay, count: 0}, {name: Wool, count: 8}]
    front: [{type: text, box: [5, 5, 50, 10], text: "{{ name }}", size: 9}]
"""


@pytest.fixture
def book(game):
    """Composes the rulebook of a small game. Returns it, with the findings."""

    def compose(rules, name="rules.yaml", more="", files=None, components=""):
        yaml = f"{GAME}{components}rules: {name}\n{textwrap.dedent(more)}"
        findings = Findings()
        project = Project.open(Folder(game(yaml, {name: rules, **(files or {})})), findings)
        return compile(project, project.game.language, PrintOptions()).rulebook, list(findings)

    return compose
