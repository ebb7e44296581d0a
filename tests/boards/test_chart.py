"""The chart of the race."""

import pytest

from tests.boards.reading import Page, played

# Unicode's Braille patterns: the bit of each dot, by row and column.
BITS = ((0, 3), (1, 4), (2, 5), (6, 7))


def chart(page):
    """Each line of the chart from the top: its label, and what is drawn on it."""
    lines = next((part for part in page.text.split("\n\n") if "└" in part), "").splitlines()
    parts = (line.partition("│") for line in lines if "│" in line)
    return [(label.strip(), drawn) for label, _bar, drawn in parts]


def dots(rows):
    return {
        (2 * x + across, 4 * y + down)
        for y, (_label, drawn) in enumerate(rows)
        for x, mark in enumerate(drawn)
        for down, bits in enumerate(BITS)
        for across, bit in enumerate(bits)
        if "\u2800" <= mark <= "\u28ff" and ord(mark) >> bit & 1
    }


def status_chart(dice, start, *lines, **table):
    played(dice, start, *lines, **table)
    return chart(Page(dice("status --chart").out))


@pytest.mark.parametrize(
    ("start", "lines", "high", "low"),
    [
        ("tally", ["+30", "+10", "total -12"], 30, 0),
        ("tally", ["+5", "total -40", "+15", "+45"], 5 + 15, -40),
        ("bouncer", ["1 6"], 12 + 5, 12 - 5),
    ],
)
def test_the_chart_runs_from_the_lowest_score_ever_to_the_highest(dice, start, lines, high, low):
    rows = status_chart(dice, start, *lines)
    assert (rows[0][0], rows[-1][0]) == (str(high), str(low))
    heights = [y for _x, y in dots(rows)]
    assert (min(heights), max(heights)) == (0, 4 * len(rows) - 1)


def test_a_line_is_unbroken_and_passes_through_each_score(dice):
    drawn = dots(status_chart(dice, "tally", "+100", "total -50", players="Anne"))
    right, bottom = map(max, zip(*drawn, strict=True))
    assert {x for x, _y in drawn} == set(range(right + 1))
    assert {y for _x, y in drawn} == set(range(bottom + 1))
    for x, y in ((0, bottom), (right / 2, 0), (right, bottom / 2)):
        assert any(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in drawn)


def test_each_line_ends_in_its_name_and_score_even_when_they_are_level(dice):
    rows = status_chart(dice, "tally", "+3", "+9", "+3", players="Anne Alice Bruno")
    ends = [drawn.split()[-2:] for _label, drawn in rows if drawn[-1:].isdigit()]
    assert ends == [["Alice", "9"], ["Anne", "3"], ["Bruno", "3"]]


def test_the_chart_comes_only_when_it_is_asked_for(dice):
    assert chart(played(dice, "tally", "+3", "+9", "end")) == []
    assert chart(Page(dice("status --chart").out))[0][0] == "9"
