"""The site on loopback, for the computer's owner."""
