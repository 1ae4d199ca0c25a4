"""What only a host may do: let somebody in, change the game, the bots or the teams, and deal."""

from contextlib import suppress

from p2pfish.lobby.effects import LobbyEffect
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import checked_clock, checked_style
from p2pfish.rules.options import GameKind, RuleError, Rules, find_game, make_rules
from p2pfish.rules.presets import Preset, find_preset
from p2pfish.view.moves import (
    AddBotMove,
    ChangeMove,
    DoorMove,
    KeepOutMove,
    LetInMove,
    RemoveMove,
    TableMove,
    TeamMove,
    TeamsMove,
    UnlockMove,
)
from p2pfish.wire.names import folded


def arrange(host: HostLobby, lobby: LobbyView, move: DoorMove | TableMove) -> list[LobbyEffect]:
    """Raises Problem."""
    match move:
        case LetInMove():
            return host.let_in(move.who)
        case KeepOutMove():
            return host.keep_out(move.who)
        case RemoveMove():
            return host.remove(move.name)
        case UnlockMove():
            return host.unlock()
        case AddBotMove():
            return host.add_bot()
        case TeamsMove():
            return host.set_teams(move.teams)
        case TeamMove():
            teams = [[name for name in team if folded(name) != folded(move.name)] for team in lobby.teams]
            return host.set_teams(
                [team + [move.name] * (number == move.team) for number, team in enumerate(teams)]
            )
        case ChangeMove():
            clock = lobby.customs.clock if move.clock is None else checked_clock(move.clock)
            kind = None if move.game is None else find_game(move.game)
            preset = None if move.preset is None else find_preset(move.preset, kind)
            rules = _changed_rules(host.rules, kind or host.rules.kind, preset, lobby, move)
            return host.change(rules, clock, checked_style(rules, lobby.style, preset, move.faces))
    return host.deal()


def _changed_rules(
    before: Rules, kind: GameKind, preset: Preset | None, lobby: LobbyView, move: ChangeMove
) -> Rules:
    """What is left out stays as it is. Another game has its standard rules, and a seat for all if it can."""
    kept = before.choices() if kind == before.kind else []
    settings = kept if move.rules is None else move.rules
    if preset:
        kind, settings = preset.kind, preset.changed_by(move.rules or ())
    if move.seats is None and kind != before.kind:
        for players in range(len(lobby.people) + len(lobby.held) + len(lobby.line), 0, -1):
            with suppress(RuleError):
                return make_rules(kind.name, kind.seats_for(players), settings)
    return make_rules(kind.name, before.seats if move.seats is None else move.seats, settings)
