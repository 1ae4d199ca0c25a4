"""The scenarios of the LAN test bed."""
