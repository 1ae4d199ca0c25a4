"""The audit's two passes. Both follow the chain and the rules; they share no other trust."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial

from p2pfish.audit.docket import FrameJudge
from p2pfish.audit.report import Moment
from p2pfish.cards import each
from p2pfish.crypto import seed
from p2pfish.crypto.flags import make_flags
from p2pfish.crypto.group import G
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.shuffle import mix
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.parts import (
    Cheating,
    CommitPart,
    FlagsPart,
    MovePart,
    Part,
    SharesPart,
    ShufflePart,
    has_proof,
)
from p2pfish.table.verifier.sight import Sight
from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.terms import Terms


class AuditPass(ABC):
    def __init__(self, terms: Terms, seeds: Mapping[bytes, bytes]) -> None:
        """`seeds` are the revealed ones that agree with their commitments."""
        self.log = Log(terms)
        self.moments: list[Moment] = []
        self.strays = 0  # messages that no honest peer would have kept
        self._seeds = seeds
        self._keys = {author: seed.card_key(seeds[author], terms.game_id, author) for author in seeds}
        self.sight = Sight(self.log.chain.state, self._keys)

    def run(self, messages: Iterable[Signed], last_round: float = math.inf) -> None:
        for signed in messages:
            if (number := self.log.chain.round) > last_round:
                break
            before = self.log.chain.state.game, dict(self.sight.hands.held)
            fate, result = self.log.add(signed, partial(self.judge, signed.frame))
            self.strays += fate not in (Fate.KEPT, Fate.EVIDENCE)
            if result:
                seen = self.sight.follow(result)
                if result.outcome:
                    self.moments.append(Moment(number, result.mover, result.outcome.claims, seen, *before))

    @abstractmethod
    def judge(self, frame: bytes, context: Context, part: Part) -> None: ...


class ProofsPass(AuditPass):
    """Checks every proof, as the players did. The seeds serve only to fill in the events' cards."""

    shuffles = 0
    others = 0

    def __init__(self, terms: Terms, seeds: Mapping[bytes, bytes], check: FrameJudge) -> None:
        super().__init__(terms, seeds)
        self._check = check

    def judge(self, frame: bytes, context: Context, part: Part) -> None:
        self._check(frame, context, part)
        if isinstance(part, ShufflePart):
            self.shuffles += 1
        else:
            self.others += has_proof(part)


class OpeningsPass(AuditPass):
    """Checks no proof. It redoes each player's secret work from their seed, and looks at the hands."""

    shuffles = 0
    claims = 0

    def judge(self, frame: bytes, context: Context, part: Part) -> None:
        if context.author not in self._seeds:
            return
        x = self._keys[context.author]
        match part:
            case CommitPart():
                if part.key != x * G:
                    raise Cheating("deed.foreign-key")
            case ShufflePart():
                shape = len(part.before), len(part.before[0])
                mixing = seed.mixing(self._seeds[context.author], context, *shape)
                if list(part.after) != mix(part.before, part.joint_key, mixing):
                    raise Cheating("deed.foreign-shuffle")
                self.shuffles += 1
            case SharesPart():
                if list(part.shares) != [x * A for A in part.As]:
                    raise Cheating("deed.false-share")
            case FlagsPart():
                self._judge_flags(context, part)
            case MovePart() if self._are_hands_certain():
                if not self.sight.hands.bear_out(part.seat, part.outcome):
                    raise Cheating(part.outcome.lie)
                self.claims += len(part.outcome.claims)

    def _are_hands_certain(self) -> bool:
        """A hand depends on everyone's shuffles and shares, so with one seed missing it proves nothing."""
        return self._seeds.keys() >= self.log.chain.state.keys.keys()

    def _judge_flags(self, context: Context, part: FlagsPart) -> None:
        in_play = part.flagging.in_play
        masks = seed.flag_masks(self._seeds[context.author], context, in_play)
        clear = make_flags(part.flagging, (), masks)
        said = [card for card, flag, zero in zip(in_play, part.flags, clear, strict=True) if flag != zero]
        held = each(self.sight.hands.held[part.seat]) if self._are_hands_certain() else said
        if list(part.flags) != make_flags(part.flagging, held, masks):
            raise Cheating("deed.false-flag")
