"""A bot: what it remembers, and how it picks a move at each level."""

from collections.abc import Sequence
from random import Random

from p2pfish.bots import fish, go_fish
from p2pfish.bots.declaring import best_guess, proved
from p2pfish.bots.deduction import Deduction
from p2pfish.bots.expert.expert import expert_move, has_expert
from p2pfish.bots.expert.tells import Tells
from p2pfish.bots.knowledge import Knowledge
from p2pfish.bots.levels import Level
from p2pfish.rules.events import Asked, Declared, Event, Gave, Missed
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, ForfeitCard, Pass, Play, Wish, asked_cards
from p2pfish.rules.options import BLUFF, Rules

NAMES = ("Minnow", "Perch", "Trout", "Guppy", "Koi", "Salmon", "Wrasse", "Eel")
STALL_LIMIT = 50  # asks in a row that move no card, after which the bot on turn guesses a half-suit
_FORGETTING = 0.25  # the chance, at each ask, that an easy bot forgets another rank or half-suit
_WHIM = 0.5  # the share of its asks that an easy bot makes without thinking
_BLUFFING = 0.1  # the share of its chances to bluff that a hard bot takes


class Bot:
    def __init__(self, rules: Rules, random: Random, level: Level = "normal") -> None:
        self._declares = rules.kind.has_declarations
        self._random = random
        self._level = level
        # Declarations use the whole deduction at every level, so that no bot throws away a teammate's game.
        self._deduction = Deduction(rules)
        self._childs_memory = Deduction(rules) if level == "easy" else None
        self._tells = Tells(rules, self._deduction) if level == "expert" and has_expert(rules) else None
        self._bluffs = level == "hard" and rules.has(BLUFF, True)
        self._misses = 0

    def observe(self, event: Event) -> None:
        if self._tells:
            self._tells.observe(event)
        self._deduction.observe(event)
        if isinstance(event, Missed | Gave | Declared):
            self._misses = self._misses + 1 if isinstance(event, Missed) else 0
        if memory := self._childs_memory:
            memory.observe(event)
            if isinstance(event, Asked):
                for family in memory.families:
                    if not family & asked_cards(event.ask) and self._random.random() < _FORGETTING:
                        memory.forget(family)

    def knowledge(self, view: View) -> Knowledge:
        return Knowledge(self._deduction, view)

    def choose(self, view: View) -> Wish | None:
        knowledge = self.knowledge(view)
        # Once it has the floor for an ask, which a restart can bring about, it may not declare.
        if self._declares and (known := proved(knowledge)) and view.game.fits_floor(known[0]):
            return known[0]
        if not view.on_turn:
            return None
        choices = view.choices()
        must_guess = self._declares and (not choices or self._misses >= STALL_LIMIT)
        if self._tells and (wish := expert_move(knowledge, self._tells, must_guess, self._random)):
            return wish
        if must_guess and view.game.fits_floor(guess := best_guess(knowledge)[1]):
            return guess
        return self._pick(knowledge, choices) if choices else None

    def _pick(self, knowledge: Knowledge, choices: Sequence[Play]) -> Play:
        view = knowledge.view
        if self._level == "random" or (self._childs_memory and self._random.random() < _WHIM):
            return self._random.choice(choices)
        if self._childs_memory:
            knowledge = Knowledge(self._childs_memory, view)
        choices = [choice for choice in choices if not view.is_bluff(choice)] or choices
        rated = list(zip(self._merits(knowledge, choices), choices, strict=True))
        best = max(merit for merit, _ in rated)
        # Ties go by lot. Any fixed order would tell the table about the cards that were not asked for.
        choice = self._random.choice([choice for merit, choice in rated if merit > best - 1e-9])
        if self._bluffs and isinstance(choice, AskCard) and self._random.random() < _BLUFFING:
            return self._random.choice(fish.bluffs(knowledge, choice) or [choice])
        return choice

    def _merits(self, knowledge: Knowledge, choices: Sequence[Play]) -> list[float]:
        if passes := [choice for choice in choices if isinstance(choice, Pass)]:
            return [fish.pass_merit(knowledge, choice.target) for choice in passes]
        if forfeits := [choice for choice in choices if isinstance(choice, ForfeitCard)]:
            return [go_fish.forfeit_merit(knowledge, choice.card) for choice in forfeits]
        is_hard = self._level in ("hard", "expert")
        if self._declares:
            cards = [choice for choice in choices if isinstance(choice, AskCard)]
            return (fish.shrewd_merits if is_hard else fish.plain_merits)(knowledge, cards)
        merit = go_fish.shrewd_merit if is_hard else go_fish.plain_merit
        return [merit(knowledge, choice) for choice in choices if isinstance(choice, Ask)]
