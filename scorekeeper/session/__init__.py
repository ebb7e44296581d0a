"""Sessions: a log of entries, its file, and the ways to mend it."""
