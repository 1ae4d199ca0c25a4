"""The page, for the computer's owner and for phones."""
