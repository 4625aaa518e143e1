"""Tests where columns and pages end."""

from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.rulebook.paging import paginate
from kitpress.rulebook.slices import BEFORE_FIGURE, FREE, NEVER, WITHIN_PARAGRAPH, Slice, height_of


def piece(height, **keys):
    return Slice(height, lambda box: (), **keys)


def columns(leaves):
    return [[len(column) for band in leaf.bands for column in band.columns] for leaf in leaves]


def test_the_last_columns_are_balanced():
    assert columns(paginate([piece(5) for _ in range(51)], 100, 0, 2)) == [[20, 20], [6, 5]]


def test_a_wide_figure_that_does_not_fit_lets_the_text_move_up():
    figure = piece(60, wide=True)
    first, second = paginate([*[piece(5)] * 20, figure, *[piece(5)] * 24], 100, 0, 2)
    assert columns([first]) == [[20, 20]]
    assert second.bands[0].columns == ([figure],)


def test_a_figure_shrinks_rather_than_leave_a_hole():
    slices = [piece(50), piece(55, give=10), *[piece(5)] * 40]
    assert columns(paginate(slices, 100, 0, 2))[0] == [2, 20]


def test_a_figure_shrinks_further_to_stay_on_its_page_than_in_its_column():
    text, figure = piece(75, penalty=BEFORE_FIGURE), piece(60, give=35)
    lines = [piece(5)] * 20
    assert columns(paginate([text, figure, *lines * 2], 100, 0, 2))[0][0] == 1
    assert columns(paginate([piece(100), text, figure, *lines], 100, 0, 2))[0] == [1, 2]


def test_a_page_ends_a_few_lines_early_rather_than_turn_within_a_sentence():
    paragraph = [*[piece(5, penalty=WITHIN_PARAGRAPH)] * 5, piece(5)]
    assert columns(paginate([piece(100), piece(80), *paragraph], 100, 0, 2))[0] == [1, 1]
    assert columns(paginate([piece(100), piece(50), *paragraph * 2], 100, 0, 2))[0] == [1, 7]


_CHUNKS = st.tuples(st.lists(st.floats(1, 24), min_size=1, max_size=4), st.integers(0, 6))


@settings(derandomize=True, deadline=None)
@given(st.lists(_CHUNKS, max_size=30), st.floats(0, 110), st.sampled_from([1, 2]))
def test_every_slice_is_placed_once_within_the_page_and_with_what_it_keeps(chunks, top, count):
    slices = [
        piece(height, space=1, wide=not kind, penalty=NEVER if index < len(heights) else FREE)
        for heights, kind in chunks
        for index, height in enumerate(heights, 1)
    ]
    bands = [band for leaf in paginate(slices, 100, top, count) for band in leaf.bands]
    placed = [each for band in bands for column in band.columns for each in column]
    for wide in (False, True):
        assert [id(s) for s in placed if s.wide == wide] == [
            id(s) for s in slices if s.wide == wide
        ]
    for band in bands:
        for column in filter(None, band.columns):
            assert band.top + height_of(column) <= 100.001
            assert column[-1].penalty < NEVER
