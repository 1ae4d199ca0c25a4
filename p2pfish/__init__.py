"""Go Fish and Fish on a local network, with no server and no trust."""

__version__ = "2.0.0"

# The first thing that two peers tell each other: they play only if it is the same. Nothing stored has it.
LINK_VERSION = 2

DEFAULT_PORT = 23474
GUEST_PORT = 23475
