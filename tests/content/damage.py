"""Small random edits, of the kinds that break a file."""

from hypothesis import strategies as st

SPLINTERS = [b"", b"\xff", b"\xc3", b"- ", b": ", b"99999999999", b"*p", b"<<", b"[]", b"{}", b"\0"]
SPLINTERS += [bytes([byte]) for byte in b"\"'\n\r\t ,;:#&*!|>?[]{}\\-0"]
EDITS = st.lists(
    st.tuples(st.integers(0, 10**6), st.integers(0, 8), st.sampled_from(SPLINTERS)),
    min_size=1,
    max_size=4,
)


def damaged(data, edits):
    for place, length, splinter in edits:
        start = place * 7919 % (len(data) + 1)
        data = data[:start] + splinter + data[start + length :]
    return data
