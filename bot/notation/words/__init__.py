"""Yaku as people say or paste them."""
