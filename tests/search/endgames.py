"""Small games to search from: Go Fish in pairs, with two pairs left and the winner still open."""

from collections import deque
from itertools import combinations, count
from random import Random

from p2pfish.bots.bot import NAMES as BOT_NAMES
from p2pfish.rules.moves import asked_cards
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.effects import Send
from p2pfish.table.seat.journal import first_item
from p2pfish.table.seat.party import FIRST_REMOTE_LINK, OWNER, Party
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.log import Player
from tests.search.computers import PATIENCE, Computers, NoChance
from tests.support.table import identity, player

CARDS_LEFT = 4


def endgame(seats_run):
    """`seats_run` has the number of seats that each computer runs. Returns the computers and their states."""
    for seed in count():
        terms, parties = _play_until_the_endgame(seats_run, Random(seed))
        game = parties[0].owner.log.chain.state.game
        # With two holders, two computers can finish the game without a word from the rest.
        holders = {parties[0].owner.log.chain.state.seats[s].runner for s, n in enumerate(game.counts) if n}
        if game.in_play.bit_count() == CARDS_LEFT and len(holders) == 2 and _hangs_on_the_last_pair(game):
            break
    seats = [seat for party in parties for seat in party.seats]
    chance = NoChance()
    for seat in seats:
        seat.judge, seat.speaker._random, seat.speaker.prover._random = already_proved, chance, chance
    computers = Computers(
        terms,
        {seat.identity.public: seat.identity for seat in seats},
        {seat.identity.public: seat.speaker.prover.key for seat in seats},
    )
    return computers, tuple(map(computers.state_of, parties))


def _hangs_on_the_last_pair(game):
    """The player on turn wins by taking both pairs, and nobody has won yet."""
    return (
        0 <= max(s for seat, s in enumerate(game.scores) if seat != game.turn) - game.scores[game.turn] <= 1
    )


def _play_until_the_endgame(seats_run, random):
    roster, names = [], iter(BOT_NAMES)
    for number, seats in enumerate(seats_run):
        roster.append(player(number, random.randbytes(32)))
        for name in [next(names) for _ in range(seats - 1)]:
            bot = identity(number).for_bot(name).public
            roster.append(Player(bot, name, "bot", identity(number).public, random.randbytes(32)))
    terms = write_terms(make_rules("go-fish", len(roster), ["book=2", f"deal={52 // len(roster)}"]), roster)
    parties = [
        Party(identity(n), {OWNER: [first_item(terms, identity(n), random)]}, random, Manner(PATIENCE), False)
        for n in range(len(seats_run))
    ]
    queue = deque()

    def do(sender, outward):
        queue.extend((sender, effect) for _, effect in outward if isinstance(effect, Send))
        while not parties[sender].is_quiet:
            queue.extend((sender, e) for _, e in parties[sender].deliver() if isinstance(e, Send))

    def settle():
        while queue:
            sender, send = queue.popleft()
            party = parties[number := send.link - FIRST_REMOTE_LINK]
            do(number, party.route(OWNER, party.owner.receive(FIRST_REMOTE_LINK + sender, send.frame)))

    for pair in combinations(range(len(parties)), 2):
        for a, b in (pair, pair[::-1]):
            do(
                a,
                parties[a].route(OWNER, parties[a].owner.link_up(FIRST_REMOTE_LINK + b, identity(b).public)),
            )
    settle()
    while parties[0].owner.view.game.in_play.bit_count() > CARDS_LEFT:
        seats = [(a, n, seat) for a, party in enumerate(parties) for n, seat in enumerate(party.seats)]
        hands = {seat.view.seat: seat.view.hand for _, _, seat in seats}
        a, number, seat = next(each for each in seats if each[2].view.on_turn)
        asks = seat.view.choices()
        catches = [ask for ask in asks if asked_cards(ask) & hands[ask.target]]
        scores = seat.view.game.scores
        is_ahead = scores[seat.view.seat] > min(
            s for s, n in zip(scores, seat.view.game.counts, strict=True) if n
        )
        wanted = [ask for ask in asks if ask not in catches] if is_ahead else catches  # for a close game
        do(a, parties[a].route(number, seat.wish(random.choice(wanted or asks))))
        settle()
    return terms, parties
