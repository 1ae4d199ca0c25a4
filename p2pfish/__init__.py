"""Go Fish and Fish on a local network, with no server and no trust."""

__version__ = "1.0.0"

# In the labels of what a game hashes or signs, and the first thing that two peers tell each other.
PROTOCOL_VERSION = 1

DEFAULT_PORT = 23474
GUEST_PORT = 23475
