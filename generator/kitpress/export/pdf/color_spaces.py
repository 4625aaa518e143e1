"""Converts colours and pictures to a PDF's colour space: sRGB, grey or CMYK."""

from __future__ import annotations

import io
from pathlib import Path
from typing import TYPE_CHECKING

from kitpress.files import system_error
from kitpress.findings import UsageError
from kitpress.scene import Color

if TYPE_CHECKING:
    from PIL.Image import Image

_NEUTRAL = 0.1
"""The spread between channels below which a colour counts as a grey."""
_SOLID = 0.2
"""The luma below which grey text is solid black."""


class ColorSpace:
    """The sRGB colour space, which scenes use. It is the base class of the others."""

    space = "/DeviceRGB"
    fill, stroke = b"rg", b"RG"
    modes: tuple[str, ...] = ("RGB", "L")
    """The Pillow modes of the pictures that need no conversion."""
    profile = b""
    """The ICC profile, if the space has one."""

    def channels(self, color: Color) -> tuple[float, ...]:
        return color[:3]

    def line_channels(self, color: Color) -> tuple[float, ...]:
        """Returns the channel values of a colour for text and lines."""
        return self.channels(color)

    def convert(self, image: Image) -> Image:
        return image.convert(self.modes[0])


class GreySpace(ColorSpace):
    """The greyscale colour space."""

    space = "/DeviceGray"
    fill, stroke = b"g", b"G"
    modes = ("L",)

    def channels(self, color: Color) -> tuple[float, ...]:
        return (color.luma,)


class CmykSpace(ColorSpace):
    """The CMYK colour space of a print shop's ICC profile."""

    space = "/DeviceCMYK"
    fill, stroke = b"k", b"K"
    modes = ("L",)

    def __init__(self, path: Path) -> None:
        from PIL import ImageCms

        advice = "ask the print shop for its CMYK output profile (.icc)"
        try:
            self.profile = path.read_bytes()
        except OSError as error:
            raise system_error(
                error, f"cannot read {path}", f"Check the path, or {advice}."
            ) from None
        try:
            profile = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            if (space := profile.profile.xcolor_space.strip()) != "CMYK":
                raise UsageError(f"{path} is a profile for {space}, not CMYK; {advice}")
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ValueError, ImageCms.PyCMSError):
            raise UsageError(f"{path} is not an ICC profile for printing; {advice}") from None
        self.condition = profile.profile.profile_description or "Custom"

    def channels(self, color: Color) -> tuple[float, ...]:
        from PIL import Image

        pixel = self.convert(Image.new("RGB", (1, 1), color.hex)).tobytes()
        return tuple(ink / 255 for ink in pixel)

    def line_channels(self, color: Color) -> tuple[float, ...]:
        # Small grey shapes made of four inks blur when the plates are out of register.
        if max(color[:3]) - min(color[:3]) < _NEUTRAL:
            return 0, 0, 0, 1 if color.luma < _SOLID else 1 - color.luma
        return self.channels(color)

    def convert(self, image: Image) -> Image:
        separated = self._transform.apply(image.convert("RGB"))
        separated.info.clear()  # Else the profile is saved again with every picture.
        return separated
