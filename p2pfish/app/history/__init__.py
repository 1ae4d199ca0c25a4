"""This computer's past and unfinished games, and the people whom it has met."""
