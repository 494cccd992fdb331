"""`/learn`, `/quiz`, `/progress` and `/term`."""
