"""Rewrites the tables in docs/findings.md from the registry of finding codes."""

from pathlib import Path

from kitpress.finding_codes import CODES

PAGE = Path(__file__).parents[1] / "docs" / "findings.md"


def updated(page: str) -> str:
    """Returns the page with its introduction kept and its tables made again."""
    lines = [page.partition("\n## Errors")[0].rstrip()]
    for severity in ("error", "warning"):
        lines += ["", f"## {severity.title()}s", "", "| Code | Meaning |", "|---|---|"]
        lines += [f"| `{c.code}` | {c.meaning} |" for c in CODES.values() if c.severity == severity]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
