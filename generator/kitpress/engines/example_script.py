"""Reads the script of a worked example, for any engine."""

from __future__ import annotations

from typing import TypeVar

from kitpress.content import Folder, MappingNode, Model, bind
from kitpress.findings import Findings, Origin

M = TypeVar("M", bound=Model)


def read_script(
    model: type[M], written: MappingNode, folder: Folder, findings: Findings
) -> M | None:
    """Returns the script, or None after reporting its errors."""
    faults = Findings()
    script = bind(model, written, folder, faults)
    for fault in faults:
        at = Origin(fault.file, fault.line, fault.column, fault._width)
        findings.error("example", fault.message, at, fault.hint)
    return None if faults.failed else script
