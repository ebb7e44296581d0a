"""A contest in a browser: the page of the room, and that of each table."""
