"""Go Fish and Fish on a local network, with no server and no trust."""

__version__ = "0.1.0"

# Part of every label that is hashed or signed, and the first thing that two peers tell each other.
PROTOCOL_VERSION = 1

DEFAULT_PORT = 23474
GUEST_PORT = 23475
