"""The generators of protocol/vectors. `common` has what several of them share.

Each other module is named after a JSON file. Its `files()` gives that file and any records that go with it.
"""
