"""What an honest player says in the open round."""

import itertools
from random import Random

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.seed import SECRET_SIZE
from p2pfish.rules.chores import Chore, chores_of
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Move
from p2pfish.rules.steps import Reply, bid_for
from p2pfish.table.seat.by_hand import ByHand
from p2pfish.table.seat.prover import Prover
from p2pfish.table.seat.wishes import Wishes
from p2pfish.table.verifier.chain import Chain
from p2pfish.table.verifier.rebuilding import FlagsStage, OpenStage, SubstituteStage
from p2pfish.table.verifier.sight import Sight
from p2pfish.table.verifier.stages import CoinStage, CommitStage, FloorStage, SharingStage, ShuffleStage
from p2pfish.wire.journal import Opening
from p2pfish.wire.log import BidBody, Body, OpenBody, Player, SubstituteBody
from p2pfish.wire.names import appearance

SUBSTITUTE_NAMES = ("Pike", "Carp", "Tench", "Bream", "Roach", "Chub", "Dace", "Rudd")


class Speaker:
    def __init__(self, identity: Identity, opening: Opening, chain: Chain, random: Random) -> None:
        self.identity = identity
        self.chain = chain
        self.prover = Prover(opening, chain.state.terms.game_id, random)
        self.sight = Sight(chain.state, {identity.public: self.prover.key})
        self.wishes = Wishes(chain.state.terms.rules)
        self.by_hand = ByHand()
        self.last_event: Event | None = None
        self._random = random
        self._has_bid = False  # so its move is owed, even in a pause

    @property
    def view(self) -> View | None:
        """None until this player has a seat."""
        held = self.sight.hands.held
        return next((View(self.chain.state.game, seat, hand) for seat, hand in held.items()), None)

    def body(self) -> Body | None:
        """For a round that awaits this player. None while it takes a decision that hasn't been made."""
        context, state = self.chain.context(self.identity.public), self.chain.state
        match stage := self.chain.stage:
            case CommitStage():
                return self.prover.commit(context)
            case CoinStage():
                return self.prover.coin()
            case ShuffleStage():
                return self.prover.shuffle(context, state)
            case SharingStage():
                return self.prover.shares(context, stage.owed(context.author))
            case FloorStage():
                return self._bid()
            case OpenStage():
                return OpenBody()
            case SubstituteStage():
                return SubstituteBody(self._substitute())
        seat = state.seat_of(context.author)
        hand, drawn = self.sight.hands.held[seat], self.sight.hands.last_drawn[seat]
        if isinstance(stage, FlagsStage):
            return self.prover.flags(context, state, hand)
        move = self.move(View(state.game, seat, hand))
        return None if move is None else self.prover.move(context, state, move, hand, drawn)

    def move(self, view: View) -> Move | None:
        if isinstance(view.game.due, Reply):
            return self.by_hand.reply_at(self.chain.place, lambda: self._plan_reply(view))
        for wish in () if self.wishes.are_held and not self._has_bid else self.wishes.waiting:
            if view.game.fits_floor(wish):
                self._has_bid = False
                self.wishes.waiting.remove(wish)
                return view.game.prepare(view.seat, view.hand, wish)
        return None

    def _plan_reply(self, view: View) -> tuple[Move, list[Chore]]:
        drawn = self.sight.hands.last_drawn[view.seat]
        reply = view.game.reply(view.hand, drawn, self._random)
        return reply, chores_of(view, reply, drawn, self.last_event)

    def _bid(self) -> BidBody | None:
        self._has_bid = bool(self.wishes.waiting) and not self.wishes.are_held
        if self._has_bid:
            return BidBody(bid_for(self.wishes.waiting[0]))
        return BidBody("decline") if self.chain.has_bid else None

    def _substitute(self) -> Player:
        """A bot's key is known from other games, so somebody else may have seated it under another name."""
        players = self.chain.state.players
        taken = {appearance(player.name) for player in players.values()}
        name = next(
            name
            for name in itertools.chain(SUBSTITUTE_NAMES, map("Bot {}".format, itertools.count(1)))
            if appearance(name) not in taken and self.identity.for_bot(name).public not in players
        )
        bot, nonce = self.identity.for_bot(name), self._random.randbytes(SECRET_SIZE)
        return Player(bot.public, name, "bot", self.identity.public, nonce)
