"""Undoes and redoes the changes made in the editor."""

from __future__ import annotations

from kitpress.editor.workspace import Workspace


def undo(workspace: Workspace, author: str = "") -> None:
    workspace.refresh()
    workspace.refresh(author, workspace.history.undo().after)


def redo(workspace: Workspace, author: str = "") -> None:
    workspace.refresh()
    workspace.refresh(author, workspace.history.redo().after)
