"""Pauses, and what is typed between games."""

from p2pfish.ui.text.typed_moves import with_accents
from p2pfish.view import moves
from p2pfish.view.table_view import TableView
from p2pfish.words.spellings import words_of


def read_evening_command(line: str, table: TableView) -> moves.SeatMove | None:
    match words_of(line):
        case ["room"] | ["no", "room"] as words:
            return moves.RoomMove(open=len(words) == 1)
        case words if table.is_in_game:
            return _in_game(words, table)
    return _between_games(line, table)


def _in_game(words: list[str], table: TableView) -> moves.SeatMove | None:
    status = table.status
    match words:
        case ["pause"]:
            return moves.PauseMove()
        case ["declaring"] | ["wait", *_, "declaring"]:
            return moves.PauseMove(declaring=True)
        case ["finish", "later"]:
            return moves.FinishLaterMove()
        # Otherwise it is a vote.
        case ["go", "on"] if not (status and (status.vote or status.missing) and not status.pauses):
            return moves.GoOnMove()
    return None


def _between_games(line: str, table: TableView) -> moves.SeatMove | None:
    rest = "".join(line.split(maxsplit=1)[1:])
    match words_of(line):
        case ["ready" | "rematch"] | ["not", "ready"] as words:
            return moves.ReadyMove(ready=len(words) == 1)
        case ["take", "over"]:
            return moves.TakeOverMove()
        case ["deal" | "start"]:
            return moves.DealMove()
        case ["add", "bot"] | ["add", "a", "bot"]:
            return moves.AddBotMove()
        case ["draw", "teams"]:
            return moves.TeamsMove()
        case ["teams" | "team", _, *_]:
            # The start of a name won't do, since a team may keep a seat for somebody who has yet to come.
            here = [person.name for person in table.lobby.everyone] if table.lobby else []
            teams = (team.split(",") for team in rest.split("/"))
            return moves.TeamsMove(tuple([with_accents(name, here) for name in team] for team in teams))
        case ["game", _, *_]:
            return moves.ChangeMove(game=rest)
        case ["preset", _, *_]:
            return moves.ChangeMove(preset=rest)
        case ["faces", "cards" | "animals" | "numbers" as faces]:
            return moves.ChangeMove(faces=faces)
        case ["rules", "standard"]:
            return moves.ChangeMove(rules=[])
        case ["rules" | "rule", _, *_]:
            return moves.ChangeMove(rules=rest.replace(",", " ").split())
        case ["seats", number] if number.isdecimal() and len(number) < 10:
            return moves.ChangeMove(seats=int(number))
        case ["clock", number] if (number.isdecimal() and len(number) < 10) or number == "off":
            return moves.ChangeMove(clock=int(number.replace("off", "0")))
    return None
