from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from content.damage import EDITS, damaged

TABLES = {
    "a.csv": b'Name,Qty,Type,Art,Text,HP\nOrc,2,Foe,orc.png,"Hits, hard",3\nElf,1,Ally,,Shoots,\n',
    "b.txt": b"Ay,Bee,2,R\nBee,Sea,3,X\nSea,Ay,2,K\n",
    "c.json": b'{"routes": [["A", "B", 2], ["B", "C", 1]], "at": {"A": [0, 1], "B": [1, 0.5]}}',
}


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(sorted(TABLES)), EDITS)
def test_a_damaged_table_gives_a_game_or_a_reason(run, tmp_path_factory, name, edits):
    root = tmp_path_factory.mktemp("import")
    (root / name).write_bytes(damaged(TABLES[name], edits))
    result = run("import", root / name, "-o", root / "made")
    if result.exit_code == 0:
        assert (root / "made/game.yaml").exists()
    else:
        assert "error[" in result.stdout or result.stderr.startswith("kitpress: ")
        assert "] game.yaml" not in result.stdout
