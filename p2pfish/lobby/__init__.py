"""Who may join, and who sits where: state machines with no I/O, like the seat."""
