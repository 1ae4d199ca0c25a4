"""JSON seats at a table."""

QUICK = "--rule", "book=2"  # with a short deck too, a game can end before somebody's first turn


def hosts(start, *more):
    ann = start("host", "Ann", *more)
    return ann, ann.next("table")["address"]


def plays(player, until="end"):
    while (line := player.next("prompt", until))["type"] == "prompt":
        player.send(line["moves"][0])
    return line
