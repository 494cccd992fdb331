"""A game as a fold over its entries."""
