"""Lays pieces out for printing: sheets, backs, folds, tiled boards, cut marks and the cover."""

from kitpress.press import services
from kitpress.press.contents import KitContents
from kitpress.press.filenames import FaceFiles, face_files, file_names
from kitpress.press.folded_pieces import FoldedStack, face_size, unfold
from kitpress.press.kit_pdf import component_pages, kit_pages
from kitpress.press.options import PrintOptions, UnsuitableOptionsError
from kitpress.press.presets import check_profile, read_flags, resolve_options
from kitpress.press.sheets import Imposer, check_paper
from kitpress.press.text_drawing import TextDrawer

__all__ = [
    "FaceFiles",
    "FoldedStack",
    "Imposer",
    "KitContents",
    "PrintOptions",
    "TextDrawer",
    "UnsuitableOptionsError",
    "check_paper",
    "check_profile",
    "component_pages",
    "face_files",
    "face_size",
    "file_names",
    "kit_pages",
    "read_flags",
    "resolve_options",
    "services",
    "unfold",
]  # fmt: skip
