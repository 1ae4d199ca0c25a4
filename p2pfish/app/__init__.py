"""The lobby and the running game: wires the table, the network and the store together under trio."""
