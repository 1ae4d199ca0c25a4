"""The table in a browser: for the player at this computer, and for guests on phones."""
