"""The commands, the text table and the JSON seat."""
