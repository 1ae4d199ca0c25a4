"""When a game waits: pauses, finishing later, and the clock. None of it is in the record."""
