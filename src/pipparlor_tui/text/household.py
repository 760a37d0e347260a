"""What is said about people, and about moving their games."""

from pipparlor_core.errors import printable
from pipparlor_core.play.household.transfers import Contents, Exported, Imported
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.text.game import counted

OWN_PLACE = "To keep them apart, add a person for them, and import there."
_UNDO = "Splitting a name, in Stats or by players split, undoes that."


def contents_words(contents: Contents) -> str:
    parts = (
        (contents.games, "game"),
        (contents.unfinished, "unfinished game"),
        (contents.looks, "look"),
        (contents.puzzles, "answered puzzle"),
        (contents.challenges, "challenge"),
    )
    return ", ".join(counted(*part) for part in parts if part[0])


def export_words(exported: Exported) -> str:
    path, contents, kept, is_spreadsheet = exported
    words = f"Exported {contents_words(contents) or 'no games'} to {printable(str(path), 1000)}"
    if kept:
        words += f"\nThe file that was there held something more, and is kept as {printable(kept.name, 300)}"
    if path.suffix.lower() in (".csv", ".xlsx") and not is_spreadsheet:
        words += "\nThat is an export, for import. A spreadsheet comes from Settings, or export --xlsx."
    return words


def import_words(added: Imported) -> str:
    words, coins = contents_words(added), _coin_words(added)
    words = ", ".join(
        filter(
            None,
            (
                words,
                f"the changes to {counted(added.corrected, 'game')}" * bool(added.corrected),
                counted(added.names, "change") + " of name" if added.names else "",
                "the settings" * added.settings,
            ),
        )
    )
    opening = f"Added {words}." if words else "" if coins else "Added nothing: all of it was here already."
    merged = f"Merged with the guests of the same name here: {', '.join(added.merged)}. {_UNDO}"
    backup = f"What was here before is in {printable(str(added.backup), 1000)}" * bool(added.backup)
    return " ".join(filter(None, (opening, coins, merged * bool(added.merged), backup)))


def _coin_words(added: Imported) -> str:
    coins = added.coins
    changes = (
        (coins.from_games, "from games"),
        (-coins.taken_back, "for what became practice, as the other computer finished it first"),
        (-coins.for_looks, "for looks"),
        (coins.forgiven, "forgiven, as they were spent already"),
    )
    listed = "; ".join(f"{change:+,} {why}" for change, why in changes if change)
    return f"Coins were {coins.before:,} and are {coins.after:,}: {listed}." if listed else ""


def merge_words(old: str, new: str) -> str:
    return f"{old}'s games now count as {new}'s."


def split_words(names: list[str]) -> str:
    return f"These have their own records again: {', '.join(names)}."


def emptying_words(name: str) -> str:
    whose = "Your" if name == DEFAULT_NAME else f"{name}'s"
    return (
        f"{whose} games, coins, looks and puzzles are exported first, "
        "and importing that file brings them back."
    )
