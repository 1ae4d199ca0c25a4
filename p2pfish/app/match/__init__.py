"""One running game: local seats, links, and when the bots move."""
