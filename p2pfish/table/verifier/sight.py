"""What the holder of some card keys sees of a game: a player with their own, or the audit with all."""

from collections.abc import Mapping

from p2pfish.cards import mask_of
from p2pfish.crypto.elgamal import decrypt
from p2pfish.rules.hands import Happening, KnownHands
from p2pfish.table.verifier.stages import Result
from p2pfish.table.verifier.state import TableState


class Sight:
    def __init__(self, state: TableState, keys: Mapping[bytes, int]) -> None:
        self._state = state
        self._keys = keys
        self.hands = KnownHands(())

    def follow(self, result: Result) -> list[Happening]:
        """Take in a closed round. Returns its events, with the cards that these keys turn over."""
        if result.seated:
            seats = enumerate(self._state.seats)
            self.hands = KnownHands(seat for seat, player in seats if player.identity in self._keys)
        if result.newcomer:
            self.hands.hand_over(self._state.seat_of(result.newcomer), result.newcomer in self._keys)
        for seat, ciphertexts in result.draws:
            if x := self._keys.get(self._state.seats[seat].identity):
                cards = (decrypt(ciphertext, x) for ciphertext in ciphertexts)
                # Only a shuffle or share that went unchecked can leave something that is no card.
                self.hands.draw(seat, mask_of(card for card in cards if card is not None))
        return self.hands.witness(result.mover, result.outcome) if result.outcome else []
