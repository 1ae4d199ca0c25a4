"""One player around a verifier: what it signs, stores, sends and shows."""
