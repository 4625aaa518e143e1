import textwrap

import pytest

from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.scene import GlyphRun, Group, Size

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


@pytest.fixture
def printed_words():
    """Returns all that a rulebook's pages say, with their pictures' alternative text."""

    def words(node):
        if isinstance(node, GlyphRun):
            return "".join(word.text for word in node.words)
        if not isinstance(node, Group):
            return ""
        return (node.tag.alt if node.tag else "") + "".join(map(words, node.children))

    return lambda rules: "".join(words(page.node) for page in rules.pages(Size(210, 297)))
