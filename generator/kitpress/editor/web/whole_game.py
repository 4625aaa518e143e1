"""The routes that describe a whole drawn game, for programs other than the page."""

from __future__ import annotations

from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from kitpress.editor.full_check import FullCheck
from kitpress.editor.operations.checking import MAX_FINDINGS
from kitpress.editor.printed_words import printed_runs
from kitpress.editor.scenes import outlined, pages_of
from kitpress.editor.web.pictures import NO_PICTURE, overlays_of, png
from kitpress.editor.web.state import options_of, session_of
from kitpress.scene import Stack
from kitpress.scene.color_blindness import VISIONS


def view(request: Request) -> Response:
    with session_of(request) as session:
        session.workspace.refresh()
        version, latest, shown, shown_version = session.workspace.view(options_of(request))
        latest.advance()
        shown.advance()
        findings, folder = latest.findings, latest.snapshot.folder
        document = latest.snapshot.compiled or shown.snapshot.compiled
        described = {
            "version": version,
            "shownVersion": shown_version,
            "stale": shown is not latest,
            "languages": document.project.languages if document else [],
            "outline": _outline(shown),
            "findingCount": len(findings),
            "findings": [
                {**vars(finding), "source": folder.line(finding.file, finding.line)}
                for finding in findings[:MAX_FINDINGS]
            ],
            "visions": VISIONS,
        }
        return JSONResponse(described)


def sizes(request: Request) -> Response:
    with session_of(request) as session:
        _, pages = pages_of(session.workspace, request.scope["path"][1:], options_of(request))
        return JSONResponse([page.size for page in pages])


def face(request: Request) -> Response:
    """Gives a face by the numbers that `view` lists it under."""
    with session_of(request) as session:
        check, path = session.workspace.view(options_of(request)).shown, request.path_params
        check.advance()
        try:
            stack = check.stacks[path["component"]]
            piece = stack.pieces[path["piece"]]
        except IndexError:
            raise NO_PICTURE from None
        node = piece.back if path["side"] == "back" else piece.front
        return png(request, outlined(check.snapshot, stack, node, overlays_of(request), room=True))


def _outline(check: FullCheck) -> dict[str, Any] | None:
    if (document := check.snapshot.compiled) is None:
        return None
    return {
        "title": document.title,
        "language": document.language,
        "bleed": document.options.bleed,
        "components": [_component(stack, list(check.pieces[stack.id])) for stack in check.stacks],
    }


def _component(stack: Stack, rows: list[int]) -> dict[str, Any]:
    backs = {id(piece.back) for piece in stack.pieces}
    return {
        "id": stack.id,
        "title": stack.title,
        "size": stack.size,
        "commonBack": len(backs) == 1 and len(stack.pieces) > 1,
        "pieces": [
            {
                "key": f"{stack.id}:{row}",
                "id": piece.id,
                "count": piece.count,
                "back": piece.back is not None,
                "words": "".join("".join(run.words) + " " for run in printed_runs(piece.front)),
            }
            for row, piece in zip(rows, stack.pieces, strict=False)
        ],
    }
