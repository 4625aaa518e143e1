"""A tiny CMYK output profile, in which each ink takes away one of red, green and blue."""

import struct
from itertools import product

from PIL import Image, ImageCms

_D50 = struct.pack(">3i", 63190, 65536, 54061)
_GRID = 17


def cmyk_profile():
    srgb, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    steps = [min(255, 16 * step) for step in range(_GRID)]
    bands = zip(*product(steps, repeat=3), strict=True)
    grid = Image.merge("LAB", [Image.frombytes("L", (_GRID**3, 1), bytes(b)) for b in bands])
    colors = ImageCms.buildTransform(lab, srgb, "LAB", "RGB").apply(grid)
    inks = colors.convert("CMYK").tobytes()
    corners = Image.frombytes("CMYK", (16, 1), bytes(sum(product((0, 255), repeat=4), ())))
    seen = ImageCms.buildTransform(srgb, lab, "RGB", "LAB").apply(corners.convert("RGB"))
    labs = bytes(sum(zip(*(band.tobytes() for band in seen.split()), strict=True), ()))
    name = b"Test press\0"
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", len(name)) + name + bytes(81),
        b"wtpt": b"XYZ \0\0\0\0" + _D50,
        b"A2B0": _table(4, 3, 2, labs),
        b"B2A0": _table(3, 4, _GRID, inks),
    }
    index, body = struct.pack(">I", len(tags)), b""
    for tag, data in tags.items():
        index += struct.pack(">4sII", tag, 132 + 12 * len(tags) + len(body), len(data))
        body += data
    size = 128 + len(index) + len(body)
    header = struct.pack(">I4xI12s12x4s28x", size, 0x02100000, b"prtrCMYKLab ", b"acsp") + _D50
    return header.ljust(128, b"\0") + index + body


def _table(inputs, outputs, grid, values):
    identity, straight = struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536), bytes(range(256))
    start = b"mft1\0\0\0\0" + bytes((inputs, outputs, grid, 0)) + identity
    return start + straight * inputs + values + straight * outputs
