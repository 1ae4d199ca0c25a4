"""Finding and reaching tables, and the doctor."""
