"""Every sentence about a game, with named slots. Other code names a sentence, and holds none."""
