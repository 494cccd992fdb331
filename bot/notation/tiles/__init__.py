"""Tiles, in every notation that people use."""
