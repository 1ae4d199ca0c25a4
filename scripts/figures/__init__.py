"""The parts of scripts/bench. Each yields the lines that it prints."""
