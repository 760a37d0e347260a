from msgspec import Struct


class Contents(Struct):
    """Those of an export, or what an import added."""

    games: int = 0
    unfinished: int = 0
    looks: int = 0
    puzzles: int = 0
