"""Learn Fish: set positions, played on the real engine."""
