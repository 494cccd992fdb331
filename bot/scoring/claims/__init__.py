"""Scoring without the tiles, from the yaku or a result screen."""
