"""Exports scenes as PDF, SVG and PNG files. The last two are in `svg` and `png`."""

from kitpress.export.pdf.encoder import Encoder
from kitpress.export.pdf.resources import Resources
from kitpress.export.pdf.writer import write_pdf

__all__ = ["Encoder", "Resources", "write_pdf"]
