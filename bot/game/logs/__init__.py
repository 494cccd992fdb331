"""A platform's game, rescored."""
