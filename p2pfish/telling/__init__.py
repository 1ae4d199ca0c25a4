"""Which sentences tell an event, a wait or a ruling, on any screen. The sentences are in `words`."""
