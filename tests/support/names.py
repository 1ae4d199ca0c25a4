"""Names that are spelt with a zero-width joiner or non-joiner, and one that shows nothing."""

PERSIAN = "علی\u200cرضا"
SINHALA = "ශ්\u200dරියා"
MALAYALAM = "മോഹന്\u200d"  # it ends in one
COOK = "👩\u200d🍳"
BLANK = "\u2800"
