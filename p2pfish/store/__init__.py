"""Profiles, journals and records on disk."""
