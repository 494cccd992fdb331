"""Game logs, as files hold them. `files.read_log` reads any of them."""
