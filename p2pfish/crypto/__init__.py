"""The group, the proofs and the identities. Nothing here knows a rule of any game."""
