"""The registry of finding codes agrees with the source and with the manual."""

import re
import runpy
from pathlib import Path

from kitpress.finding_codes import CODES

ROOT = Path(__file__).parents[2]


def test_the_manual_is_made_from_the_registry():
    tool = runpy.run_path(str(ROOT / "tools/finding_codes.py"))
    page = tool["PAGE"].read_text(encoding="utf-8")
    assert page == tool["updated"](page), "run: python tools/finding_codes.py"


def test_the_source_uses_exactly_the_registered_codes_with_their_severities():
    source = "\n".join(p.read_text(encoding="utf-8") for p in (ROOT / "generator").rglob("*.py"))
    raised = r'(?:\.error\(|Problem\(|(?:Directory|Index)\(\w+, "\w+",)\s*"([^" ]+)"'
    used = dict.fromkeys(re.findall(r'(?:\.warning|\bFinding)\(\s*"([^" ]+)"', source), "warning")
    used |= dict.fromkeys(re.findall(raised, source), "error")
    assert used == {code: entry.severity for code, entry in CODES.items()}
