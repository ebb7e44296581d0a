"""Typed lines, read one move at a time against what the game is waiting for."""
