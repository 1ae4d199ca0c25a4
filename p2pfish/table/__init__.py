"""The chain of a game: its keyless verifier, and one seat around it."""
