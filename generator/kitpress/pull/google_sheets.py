"""Turns the address of a Google Sheet, as a browser shows it, into the address of its export."""

from __future__ import annotations

import re

from kitpress.findings import Problem

_SHEET = re.compile(
    r"https?://docs\.google\.com/(?:a/[^/]+/)?spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)"
    r"(?:/(?:edit|view|preview|htmlview|copy|pubhtml)?)?(?:[?#].*)?",
    re.IGNORECASE,
)
_TAB = re.compile(r"[?#&]gid=(\d+)")
_FORMATS = ("csv", "tsv", "xlsx", "ods")

SHARING_HINT = (
    'in Google Sheets, choose Share, and set General access to "Anyone with the link"; '
    "then copy the address again"
)


def is_google_sheet(url: str) -> bool:
    return bool(re.match(r"https?://docs\.google\.com/(a/[^/]+/)?spreadsheets/", url, re.I))


def export_address(url: str, suffix: str) -> str:
    """Returns the address that gives a sheet as this kind of file. Other addresses are unchanged.

    A workbook holds every tab. A CSV or TSV file holds the tab in the address, or else the first.
    """
    if not (match := _SHEET.fullmatch(url)):
        return url
    kind = suffix.lower().lstrip(".")
    if kind not in _FORMATS:
        hint = "give `file` a name that ends in .csv, .tsv, .xlsx or .ods"
        raise Problem("bad-value", f"a Google Sheet cannot be saved as {suffix}", hint)
    tabs = _TAB.findall(url) if kind in ("csv", "tsv") else []
    tab = f"&gid={tabs[-1]}" if tabs else ""
    if match[1]:
        single = "&single=true" if tab else ""
        return f"https://docs.google.com/spreadsheets/d/e/{match[2]}/pub?output={kind}{tab}{single}"
    return f"https://docs.google.com/spreadsheets/d/{match[2]}/export?format={kind}{tab}"
