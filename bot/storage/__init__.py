"""Tables, migrations and all of the SQL."""
