"""A seat's view in, a move out. A bot knows what a person in its seat would, and nothing else."""
