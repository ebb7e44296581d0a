"""Rounds in which nobody meets anyone twice, by arithmetic, for when every table is full.

The players stand in as many rows as a table has seats, and each table takes one from every row.
In round `r`, row `i` is shifted by `i × r`. Two players of rows `i` and `j` then meet only in the
round that solves `(i - j) × r = d`, for their distance `d`. That has one solution at most if
`i - j` can be divided by: modulo the odd part of the number of tables if they share no factor,
and in the finite field of the power of two that remains if that has an element for each row.

It gives as many rounds as there are tables, where a search, round by round, may corner itself.
"""

from math import factorial, gcd

_IRREDUCIBLE = {1: 1, 2: 0b11, 4: 0b111, 8: 0b1011, 16: 0b10011, 32: 0b100101, 64: 0b1000011}
"""For the field of each size: the polynomial, as bits, by which its products are reduced."""


def lattice_round(tables: int, seats: int, index: int) -> list[list[int]] | None:
    """Each table's players, numbered from 0; or None if these numbers have no such round."""
    even = tables & -tables
    odd = tables // even
    rows_fit_the_field = even == 1 or (even >= seats and even in _IRREDUCIBLE)
    if index >= tables or not rows_fit_the_field or gcd(odd, factorial(seats - 1)) > 1:
        return None

    def player(row: int, table: int) -> int:
        in_the_field = (table % even) ^ _product(row % even, index % even, even)
        in_the_odd_part = (table // even + row * (index // even)) % odd
        return row * tables + in_the_odd_part * even + in_the_field

    return [[player(row, table) for row in range(seats)] for table in range(tables)]


def _product(left: int, right: int, size: int) -> int:
    product = 0
    while right:
        if right & 1:
            product ^= left
        left, right = left << 1, right >> 1
        if left >= size:
            left ^= _IRREDUCIBLE[size]
    return product
