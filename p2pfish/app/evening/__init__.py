"""The table that outlives a game: its people, bots and phones."""
