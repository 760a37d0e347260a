"""Each kind of stored file, with its own version and the migrations between its versions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pipparlor_core.game.modes import DiceSource, Mode

Json = dict[str, Any]


class Migration(NamedTuple):
    """The step from one version to the next. Both functions change a document in place."""

    down: Callable[[Json], bool]
    """False, with nothing changed, if the older version can't hold the document."""
    up: Callable[[Json], None] | None = None
    """None if the newer version only adds keys that have defaults."""


class Format(NamedTuple):
    migrations: tuple[Migration, ...] = ()
    """From version 1 on."""
    megabytes: int = 1

    @property
    def newest(self) -> int:
        return 1 + len(self.migrations)

    def upgrades(self, version: int) -> list[Callable[[Json], None]]:
        return [migration.up for migration in self.migrations[version - 1 :] if migration.up]

    def in_oldest_version(self, document: Json) -> Json:
        """So that an older release opens whatever it is able to."""
        version = self.newest
        while version > 1 and self.migrations[version - 2].down(document):
            version -= 1
        document["version"] = version
        return document


def _without_start_or_typed_dice(record: Json) -> bool:
    setup = record["setup"]
    if setup["start"] or setup["dice_source"] == DiceSource.TYPED:
        return False
    del setup["start"], setup["dice_source"], setup["scorepad"]
    if not setup["series"]:  # release 1.0 passes over one
        del setup["series"]
    return True


def _fits_a_table_of_four(record: Json) -> bool:
    setup = record["setup"]
    rivals_among_friends = setup["mode"] == Mode.FRIENDS and any(
        "computer" in each for each in setup["players"]
    )
    has_new_moves = any(move["move"] in ("points", "fix", "leave") for move in record["moves"])
    return len(setup["players"]) <= 4 and not (rivals_among_friends or has_new_moves)


RECORD = Format((Migration(down=_without_start_or_typed_dice), Migration(down=_fits_a_table_of_four)))
PURCHASE = Format()
TOTALS = Format()
SETTINGS = Format()
ROOMS = Format(megabytes=100)
SUMMARIES = Format()
JOURNAL = Format()
FINDINGS = Format()
PEOPLE = Format()
EXPORT = Format(megabytes=2000)
TRAINING = Format(megabytes=100)
OWNER = Format()
NAMES = Format()
CHALLENGE = Format()
