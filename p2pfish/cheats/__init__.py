"""Mallory: a peer with good keys who breaks the protocol in one way. For the demo and the tests."""
