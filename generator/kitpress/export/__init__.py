"""Exports scenes as PDF, SVG and PNG files."""

from kitpress.export.pdf.encoder import Encoder
from kitpress.export.pdf.resources import Resources
from kitpress.export.pdf.writer import write_pdf
from kitpress.export.png import to_png
from kitpress.export.svg import to_svg

__all__ = ["Encoder", "Resources", "to_png", "to_svg", "write_pdf"]
