"""Makes the weights of the `expert` bot. docs/bots.md says how."""
