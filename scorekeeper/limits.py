"""The sizes past which `dice` refuses at once."""

PLAYERS = 20
NAME = 40
AMOUNT = 1_000_000
ENTRIES = 100_000
FILE_BYTES = 10_000_000
LINE = 1_000
