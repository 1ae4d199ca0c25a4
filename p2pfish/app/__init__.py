"""Wires the lobby, the table, the network and the store together under trio."""
