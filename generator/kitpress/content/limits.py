"""Sets the size limits on a game's content. `docs/limits.md` gives the same figures."""

from kitpress.findings import Origin, Problem

MEGABYTE = 1024 * 1024

FILE_BYTES = 100 * MEGABYTE
TEXT_BYTES = 32 * MEGABYTE
UNPACKED_BYTES = 64 * MEGABYTE
PADDED_BYTES = 256 * MEGABYTE
"""An XLSX file unpacked, with the blank cells that are dropped as it is read."""
ROWS = 200_000
COLUMNS = 1_000
CELLS = 3_000_000
COPIES = 200_000
GAME_COPIES = 500_000
TABLETOP_COPIES = 20_000
WORKBOOK_CELLS = 600_000
VALUES = 300_000
NESTING = 64
TERMS = 1_000
TERM_LENGTH = 200
NUMBER = 1e9
LENGTH = 100_000.0
SIDE = 5_000.0


def exceeded(what: str, at: Origin | None, hint: str = "split it, or make it smaller") -> Problem:
    return Problem("limit", what, hint, at)


def too_many_rows(at: Origin) -> Problem:
    return exceeded(f"this table has more than {ROWS:,} rows", at, "split it into several")


def too_many_cells(at: Origin) -> Problem:
    return exceeded(
        f"this table spans more than {CELLS:,} cells", at, "split it, or clear the cells far away"
    )


def workbook_too_large(at: Origin) -> Problem:
    message = f"this workbook unpacks to more than {UNPACKED_BYTES // MEGABYTE} MB"
    return exceeded(message, at, "save the sheet as CSV")


def too_deep(at: Origin) -> Problem:
    return exceeded(f"lists and mappings are nested more than {NESTING} deep", at, "flatten them")


def check_sheet(rows: int, cells: int, at: Origin) -> None:
    """Checks a sheet's size from counts of its XML tags, before the slow parsing starts."""
    if min(rows, cells) > ROWS + 100:
        raise too_many_rows(at)
    if cells > WORKBOOK_CELLS:
        message = f"this workbook has more than {WORKBOOK_CELLS:,} filled cells"
        raise exceeded(message, at, "save the sheet as CSV")
