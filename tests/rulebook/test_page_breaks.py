"""Tests where columns and pages end."""

from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.rulebook.page_breaks import paginate
from kitpress.rulebook.strips import BEFORE_FIGURE, FREE, NEVER, WITHIN_PARAGRAPH, Strip, height_of


def strip(height, **keys):
    return Strip(height, lambda box: (), **keys)


def columns(pages):
    return [
        [len(column) for column_set in page.column_sets for column in column_set.columns]
        for page in pages
    ]


def test_the_last_columns_are_balanced():
    assert columns(paginate([strip(5) for _ in range(51)], 100, 0, 2)) == [[20, 20], [6, 5]]


def test_a_wide_figure_that_does_not_fit_lets_the_text_move_up():
    figure = strip(60, wide=True)
    first, second = paginate([*[strip(5)] * 20, figure, *[strip(5)] * 24], 100, 0, 2)
    assert columns([first]) == [[20, 20]]
    assert second.column_sets[0].columns == ([figure],)


def test_a_figure_shrinks_rather_than_leave_a_hole():
    strips = [strip(50), strip(55, shrinkable=10), *[strip(5)] * 40]
    assert columns(paginate(strips, 100, 0, 2))[0] == [2, 20]


def test_a_figure_shrinks_further_to_stay_on_its_page_than_in_its_column():
    text, figure = strip(75, penalty=BEFORE_FIGURE), strip(60, shrinkable=35)
    lines = [strip(5)] * 20
    assert columns(paginate([text, figure, *lines * 2], 100, 0, 2))[0][0] == 1
    assert columns(paginate([strip(100), text, figure, *lines], 100, 0, 2))[0] == [1, 2]


def test_a_page_ends_a_few_lines_early_rather_than_turn_within_a_sentence():
    paragraph = [*[strip(5, penalty=WITHIN_PARAGRAPH)] * 5, strip(5)]
    assert columns(paginate([strip(100), strip(80), *paragraph], 100, 0, 2))[0] == [1, 1]
    assert columns(paginate([strip(100), strip(50), *paragraph * 2], 100, 0, 2))[0] == [1, 7]


_CHUNKS = st.tuples(st.lists(st.floats(1, 24), min_size=1, max_size=4), st.integers(0, 6))


@settings(derandomize=True, deadline=None)
@given(st.lists(_CHUNKS, max_size=30), st.floats(0, 110), st.sampled_from([1, 2]))
def test_every_strip_is_placed_once_within_the_page_and_with_what_it_keeps(chunks, top, count):
    strips = [
        strip(height, space=1, wide=not kind, penalty=NEVER if index < len(heights) else FREE)
        for heights, kind in chunks
        for index, height in enumerate(heights, 1)
    ]
    column_sets = [
        column_set for page in paginate(strips, 100, top, count) for column_set in page.column_sets
    ]
    placed = [
        each for column_set in column_sets for column in column_set.columns for each in column
    ]
    for wide in (False, True):
        assert [id(s) for s in placed if s.wide == wide] == [
            id(s) for s in strips if s.wide == wide
        ]
    for column_set in column_sets:
        for column in filter(None, column_set.columns):
            assert column_set.top + height_of(column) <= 100.001
            assert column[-1].penalty < NEVER


def test_steps_and_their_figure_share_a_page_unless_much_of_it_would_be_empty():
    def steps(count):
        return [*[strip(20, holds_page=True)] * count, strip(60)]

    rest = [strip(20)] * 12
    assert columns(paginate([strip(140), *steps(9), *rest], 200, 0, 2))[0] == [4, 8]
    assert columns(paginate([strip(200), strip(140), *steps(3), *rest], 200, 0, 2))[0] == [1, 1]
    assert columns(paginate([strip(200), strip(40), *steps(8), *rest], 200, 0, 2))[0] == [1, 9]
