"""What people type or upload, read into scoring's values."""
