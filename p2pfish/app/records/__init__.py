"""Audits of the records that somebody hands in."""
