"""A module for each reader of untrusted bytes. `fuzz` takes an input, and `samples` gives the first ones."""
