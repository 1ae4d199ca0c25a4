"""Faults before the deal."""
