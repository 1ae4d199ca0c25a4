"""Standard input and output, and the user's own files and browser."""
