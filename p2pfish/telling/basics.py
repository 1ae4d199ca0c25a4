"""How to play at one table, in a few sentences."""

from p2pfish.rules.options import BLUFF, DECK, END, WITHOUT, Rules
from p2pfish.words.phrase import say


def basics(rules: Rules) -> list[str]:
    if rules.half_suits:
        return [
            say("rules.basic-halves", form=rules[DECK] == 48 and str(rules[WITHOUT])),
            say("rules.basic-card", form=rules[BLUFF] and "bluff"),
            say("rules.basic-answer"),
            say("rules.basic-declare"),
            say("rules.basic-pass"),
            say("rules.basic-win", form=rules.point, majority=rules.majority),
        ]
    return [
        say("rules.basic-ask"),
        say("rules.basic-catch"),
        say("rules.basic-miss"),
        say("rules.basic-score", form=rules.point),
        say("rules.basic-end", form=rules[END]),
    ]
