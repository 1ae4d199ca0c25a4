"""The commands, each in a module of its name: it parses, calls and prints."""
