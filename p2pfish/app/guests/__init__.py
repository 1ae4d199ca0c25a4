"""The phones that play this computer's seats: who has which, the door, and their sealed links."""
