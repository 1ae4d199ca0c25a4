"""Bots and programs against each other, without cryptography."""
