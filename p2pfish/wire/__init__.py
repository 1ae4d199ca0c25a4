"""What travels and what is stored: message types, their canonical encoding and their limits."""
