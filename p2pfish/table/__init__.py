"""The chain of a game: its keyless verifier, one seat around it, and going on without somebody."""
