"""The terminal's table."""
