"""A rescored log: in words, and as a card that can be saved."""
