"""How to play, in a few lines. They hold under every option, whose meanings are shown beside them."""

from p2pfish.rules.options import FISH, GO_FISH

PITCHES = {
    GO_FISH.name: "Ask for cards and collect books. For 2 to 6 players of any age.",
    FISH.name: "Two teams, and a test of memory. Usually for 6 players.",
}

BASICS = {
    GO_FISH.name: (
        "On your turn, ask another player for something of a rank that you hold.",
        "If they have it, they hand it over, and you ask again.",
        "If not, they say “Go fish!” and you draw a card from the pond.",
        "A full set of one rank is a book, and is laid down for you. An empty hand draws again.",
        "When every book is down, whoever has the most wins.",
    ),
    FISH.name: (
        "The cards form half-suits of six: the low (2 to 7) and the high (9 to ace) of each suit, and the "
        "eights with the jokers.",
        "On your turn, ask an opponent for one card. You must hold another of its half-suit.",
        "If they have it, they hand it over, and you ask again. If not, the turn is theirs.",
        "To score a half-suit, declare it: say who on your team holds each of its six cards. It must be "
        "exactly right.",
        "With no cards, you pass your turn to a teammate. Teammates may not talk.",
        "The team with more half-suits wins.",
    ),
}
