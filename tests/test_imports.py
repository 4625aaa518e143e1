"""No source file imports one that imports it back, directly or through others.

Imports within functions and under `TYPE_CHECKING` count too.
"""

import grimp


def find_circles(package):
    """Returns the shortest circle of imports through each module that is in one."""
    graph = grimp.build_graph(package, cache_dir=None)
    circles = {}
    for module in sorted(graph.modules):
        imported = sorted(graph.find_modules_directly_imported_by(module) - {module})
        upstream = [other for other in imported if module in graph.find_upstream_modules(other)]
        if chains := [graph.find_shortest_chain(other, module) for other in upstream]:
            chain = min(chains, key=len)
            circles.setdefault(frozenset(chain), " -> ".join([module, *chain]))
    return list(circles.values())


def test_no_imports_go_round_in_a_circle():
    circles = find_circles("kitpress")
    assert not circles, "\n".join(["move what they share to a file of its own:", *circles])


def test_hidden_circles_are_found(tmp_path, monkeypatch):
    files = {
        "__init__": "",
        "a": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from ring.b import B",
        "b": "def late():\n    from ring import c",
        "c": "from . import a",
        "outside": "import ring.a",
    }
    (tmp_path / "ring").mkdir()
    for name, text in files.items():
        (tmp_path / "ring" / f"{name}.py").write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert find_circles("ring") == ["ring.a -> ring.b -> ring.c -> ring.a"]
