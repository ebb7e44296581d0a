"""A contest, for its organiser and on paper."""
