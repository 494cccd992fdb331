"""Settings, transactions and slow work around the pure packages."""
