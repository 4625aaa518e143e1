"""Makes the words and the picture that the download page shows for a kit."""

from __future__ import annotations

import io
from base64 import b64encode

from kitpress.export import Encoder
from kitpress.kit.document import COVER_WIDTH, Document
from kitpress.layout import draw_layout
from kitpress.press.papers import paper_name
from kitpress.rulebook.inventory import outlined
from kitpress.scene import Box, Color, Drawing, Group, Matrix, Shape, Size, paths

_PICTURE_PIXELS = (960, 480)
_TABLE = Color(0.89, 0.87, 0.82)


def describe(document: Document, picture: str) -> dict[str, str]:
    """Returns what the page says of one kit. The manifest keeps it for later builds."""
    context = document.context
    game, words, options = context.game, context.translator, document.options
    return {
        "title": document.title,
        "tagline": game.tagline and words.text(game.tagline, "tagline", game.at("tagline")),
        "source": game.language,
        "direction": "rtl" if context.rtl else "ltr",
        "picture": picture,
        "print": f"{paper_name(options.paper)}-{options.ink}-ink",
        "kit": words.own("Download the kit"),
        "full": words.own("Full colour"),
        "low": words.own("Low ink"),
        "rules": words.own("Rules"),
        "online": words.own("Read the rules online"),
    }


def draw_picture(document: Document) -> str:
    """Returns the cover art, or else a few of the pieces, as a JPEG in base 64."""
    context, renderer, size = (
        document.context,
        document.renderer,
        Size(COVER_WIDTH, COVER_WIDTH / 2),
    )
    printed = (name for name in renderer.components if name in document.chosen)
    if context.game.cover is not None:
        drawing = draw_layout(context, context.game.cover, size)
    elif name := next((name for name in printed if any(renderer.component(name).copies)), ""):
        rows = [row for row, copies in enumerate(renderer.component(name).copies[:50]) if copies]
        component = renderer.components[name]
        faces = [
            outlined(renderer.face(name, row), component)
            for row in rows[: 1 if component.board else 3]
        ]
        slot = Box(0, 0, size.width / max(1, len(faces)), size.height)
        placed = (
            Group((face.placed(slot.grown(-4)),), Matrix.move(index * slot.width, 0))
            for index, face in enumerate(faces)
        )
        drawing = Drawing(Group((Shape(paths.rectangle(size.box), _TABLE), *placed)), size)
    else:
        return ""
    file = io.BytesIO()
    file.name = "picture.jpg"  # Given a name and no format, Pillow loads only that one writer.
    Encoder().rasterise(drawing.node, size.box, _PICTURE_PIXELS).save(file, quality=85)
    return b64encode(file.getvalue()).decode()
