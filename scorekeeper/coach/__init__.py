"""What hints, odds, reviews and computer players share. A game's own part is its `coach.py`."""
