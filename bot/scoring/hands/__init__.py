"""Scoring from the tiles."""
