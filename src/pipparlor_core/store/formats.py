"""Each kind of stored file, with its own version. So far every new version has only added keys."""

from typing import NamedTuple


class Format(NamedTuple):
    version: int = 1
    """The version that is written. Every earlier version can still be read."""
    megabytes: int = 1


RECORD = Format(5)
EXPORT = Format(4, megabytes=2000)
PURCHASE = Format()
SETTINGS = Format()
ROOMS = Format(megabytes=100)
JOURNAL = Format()
INDEX = Format(2)
"""The index is only a cache, so an index of any other version is simply made again."""
PEOPLE = Format()
TRAINING = Format(megabytes=100)
OWNER = Format()
NAMES = Format(2, megabytes=10)
GROUPS = Format(megabytes=10)
HELD_RESULT = Format()
JOINING = Format()
CHALLENGE = Format(2)
