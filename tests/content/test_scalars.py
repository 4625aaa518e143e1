import pytest

from kitpress.content import read_length, read_measure, read_number, read_size
from kitpress.findings import Problem


@pytest.mark.parametrize(
    ("text", "number"),
    [("3", 3), (" +1 ", 1), ("1,5", 1.5), ("−2", -2), (".5", 0.5), ("１２", 12), ("1E+3", 1000)],
)
def test_numbers(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    "text", ["", "nan", "inf", "1_000", "1:30", "1,2,3", "+", "1e999", "2²", "1, 2"]
)
def test_text_that_is_no_number(text):
    assert read_number(text) is None


@pytest.mark.parametrize("text", ["25.4", "25,4mm", "2.54 CM", "1in", "72pt", "300px"])
def test_lengths(text):
    assert read_length(text) == pytest.approx(25.4)


def test_percentages():
    assert read_measure("25 %").of(80) == 20


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("63 x 88", (63, 88)),
        ("63×88mm", (63, 88)),
        ("2.5in x 3.5in", (63.5, 88.9)),
        ("2.5 x 3.5 in", (63.5, 88.9)),
        ("750px x 1050px", (63.5, 88.9)),
        ("Poker landscape", (88.9, 63.5)),
        ("mini euro", (44, 67)),
        ("20", (20, 20)),
    ],
)
def test_sizes(text, size):
    assert read_size(text) == pytest.approx(size)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("0 x 5", "bad-value"),
        ("5% x 5", "bad-value"),
        ("1 x 2 x 3", "bad-value"),
        ("9000 x 5", "limit"),
    ],
)
def test_wrong_sizes(text, code):
    with pytest.raises(Problem) as raised:
        read_size(text)
    assert raised.value.code == code
