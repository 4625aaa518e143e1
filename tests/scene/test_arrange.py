import pytest

from kitpress.scene import Drawing, Group, Matrix, Shape, Size, arrange, paths


def block(width, height):
    size = Size(width, height)
    return Drawing(Shape(paths.rectangle(size.box)), size)


def corners(parts, drawing):
    """Returns where the top left of each part lies in the drawing."""
    found = {}

    def visit(node, matrix):
        found[id(node)] = matrix.apply((0, 0))
        if isinstance(node, Group):
            children, own, *_ = node
            for child in children:
                visit(child, own.then(matrix) if own else matrix)

    visit(drawing.node, Matrix())
    return [found[id(part.node)] for part in parts]


@pytest.mark.parametrize(("align", "left"), [(0, 0), (0.5, 3), (1, 6)])
def test_a_column_aligns_its_narrower_parts(align, left):
    parts = [block(10, 5), block(4, 7)]
    column = arrange.column(parts, 2, align=align)
    assert column.size == (10, 14)
    assert corners(parts, column) == [(0, 0), (left, 7)]


@pytest.mark.parametrize(("rtl", "places"), [(False, [(0, 1), (12, 0)]), (True, [(6, 1), (0, 0)])])
def test_a_row_follows_the_reading_order(rtl, places):
    parts = [block(10, 5), block(4, 7)]
    row = arrange.row(parts, 2, align=0.5, rtl=rtl)
    assert row.size == (16, 7)
    assert corners(parts, row) == places


def test_a_grid_centres_its_last_row():
    parts = [block(10, 5) for _ in range(3)]
    assert corners(parts, arrange.grid(parts, 2, 2, rtl=True)) == [(12, 0), (0, 0), (6, 7)]


def test_nothing_takes_no_room():
    assert arrange.row([], 2).size == arrange.column([], 2).size == (0, 0)


@pytest.mark.parametrize(("height", "counts"), [(100, [3, 3]), (25, [2, 2]), (9, [0, 0])])
def test_balanced_columns_are_even_and_never_too_tall(height, counts):
    assert list(map(len, arrange.balance([block(1, 10)] * 6, 2, height))) == counts
