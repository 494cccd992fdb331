"""`/log`, and the commands that read and tend a club's records."""
