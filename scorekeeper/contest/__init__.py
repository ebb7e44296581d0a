"""A contest in memory: its format, its draws and its standings. There are no files here."""
