"""The table's history: summaries of sessions, CSV, statistics and ratings."""
