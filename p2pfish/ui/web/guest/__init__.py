"""The site on the LAN, which serves each guest's phone its own seat."""
