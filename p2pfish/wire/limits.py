"""Every limit on what comes from outside. protocol/SPEC.md lists them too."""

FRAME_BYTES = 64 * 1024
JOURNAL_ITEM_BYTES = 2 * FRAME_BYTES
ARRAY_ITEMS = 64
TEXT_BYTES = 256
NAME_CHARACTERS = 32
TABLE_NAME_CHARACTERS = 40
CHAT_CHARACTERS = 200
CHAT_BURST = 8  # lines of one player at once; after those, one a second
LOBBY_REQUESTS_PER_SECOND = 10  # of one computer
LOBBY_NEWS_PER_SECOND = 200  # of the host
RECORD_BYTES = 64 * 1024 * 1024
RECORD_ITEMS = 400_000
UNSENT_BYTES = RECORD_BYTES  # queued for one link
VISITORS = 128  # incoming links of people who have no seat
VISITOR_FRAMES = 16
FRAMES_PER_SECOND = 2000
HERE_NOTES_PER_TICK = 8  # of one person, passed on in CATCH_UP_SECONDS
HANDSHAKE_SECONDS = 5
PING_SECONDS = 1
SILENT_PINGS = 4  # after which a game's link counts as dead
TABLES_HEARD = 64
ADDRESSES = 16  # of one table or player
CATCH_UP_SECONDS = 0.25  # between two requests, or two answers, on a link
WRONG_CODES_PER_ADDRESS = 5
WRONG_CODES = 50
