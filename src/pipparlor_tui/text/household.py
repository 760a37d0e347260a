"""What is said about people, and about moving their games."""

from pipparlor_core.errors import printable
from pipparlor_core.play.household import Contents, Exported
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.text.game import counted


def contents_words(contents: Contents) -> str:
    parts = (
        (contents.games, "game"),
        (contents.unfinished, "unfinished game"),
        (contents.looks, "look"),
        (contents.puzzles, "answered puzzle"),
    )
    return ", ".join(counted(*part) for part in parts if part[0])


def export_words(exported: Exported) -> str:
    return (
        f"Exported {contents_words(exported.contents) or 'no games'} to {printable(str(exported.path), 1000)}"
    )


def import_words(added: Contents) -> str:
    words = contents_words(added)
    return f"Added {words}." if words else "Added nothing: all of it was here already."


def emptying_words(name: str) -> str:
    whose = "Your" if name == DEFAULT_NAME else f"{name}'s"
    return (
        f"{whose} games, coins, looks and puzzles are exported first, "
        "and importing that file brings them back."
    )
