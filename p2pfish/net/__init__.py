"""Finding tables, and links between identities."""
