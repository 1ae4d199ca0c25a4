"""Which tables are searched, and how far. A table is given by the number of seats that each computer runs."""

from tests.search.explore import Search

SPLIT = Search((1, 1, 1), liar=1, faults=1, delays=0)
FALSE_STOP = Search((2, 1, 1, 1), liar=2, faults=1, delays=0, first_fault=("part", 1))

SMALL = [Search((2, 1), None, faults=1), SPLIT]
LARGE = [  # the slowest first
    Search((1, 1, 1, 1, 1), liar=2, faults=1, delays=0),
    FALSE_STOP,
    Search((1, 1, 1), None, faults=2, delays=0),
    Search((1, 1, 1, 1), liar=1, faults=1, delays=0),
    Search((1, 1, 1, 1), None, faults=1, delays=1),
    Search((2, 2, 1), liar=0, faults=1, delays=0),
    Search((3, 1, 1), liar=0, faults=1, delays=0),
    Search((1, 1, 1), None, faults=1),
    Search((2, 1), None, faults=3),
    *(Search((2, 1), liar, faults=1) for liar in range(2)),
    *(Search((1, 1, 1), liar, faults=1, delays=1) for liar in range(3)),
    *(Search((2, 1, 1), liar, faults=1, delays=0) for liar in range(3)),
]
