"""Tests where two segments cross."""

import pytest

from kitpress.scene.geometry import segment_intersection


@pytest.mark.parametrize(
    ("c", "d", "shares"),
    [
        ((1, -1), (1, 1), (0.25, 0.5)),
        ((0, 0), (0, 1), (0, 0)),
        ((4, -1), (4, 1), None),
        ((1, -1), (1, 0), None),
        ((-1, -1), (-1, 1), None),
        ((1, 1), (1, 2), None),
        ((1, 0), (3, 0), None),
    ],
)
def test_a_segment_includes_its_start_but_not_its_end(c, d, shares):
    assert segment_intersection((0, 0), (4, 0), c, d) == shares
