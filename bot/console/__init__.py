"""A terminal that plays Discord's part on loopback."""
