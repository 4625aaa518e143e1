"""Lays pieces out for printing: sheets, backs, folds, tiled boards, cut marks and the cover."""

from kitpress.press import services
from kitpress.press.book import Contents, component_pages, kit_pages
from kitpress.press.calibration import calibration_pages
from kitpress.press.lettering import Lettering
from kitpress.press.names import FaceFiles, face_files, file_names
from kitpress.press.nets import Nets, face_size, unfold
from kitpress.press.options import PrintOptions, UnmetError
from kitpress.press.presets import check_profile, read_flags, resolve_options
from kitpress.press.sheets import Imposer, check_paper

__all__ = [
    "Contents", "FaceFiles", "Imposer", "Lettering", "Nets", "PrintOptions", "UnmetError",
    "calibration_pages", "check_paper", "check_profile", "component_pages", "face_files",
    "face_size", "file_names", "kit_pages", "read_flags", "resolve_options", "services", "unfold",
]  # fmt: skip
