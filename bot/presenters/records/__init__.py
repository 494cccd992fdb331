"""A club's records: its history, rankings and statistics, and the people in them."""
