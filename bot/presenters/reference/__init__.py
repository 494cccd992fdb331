"""`/table` and `/help`."""
