"""The JSON seat."""
