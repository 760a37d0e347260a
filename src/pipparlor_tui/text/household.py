"""Builds the messages about this computer's users, and about exporting and importing their games."""

from typing import TYPE_CHECKING

from pipparlor_core.errors import printable
from pipparlor_core.phrase import Phrase
from pipparlor_tui.text.game import games_count
from pipparlor_tui.text.language import listed, number, sentences, tr, tr_n, worded

if TYPE_CHECKING:
    from pipparlor_core.play.household.transfers import Contents, Exported, Imported

OWN_PLACE = Phrase("To keep them apart, add a person under People, and import as that person.")

ASK_IF_OWN = Phrase(
    "Did you play them yourself, on another computer? "
    "Then the league treats you as one player on both, and later imports don't ask."
)
_SIGNED = "+,"


def _contents(contents: "Contents") -> list[str]:
    parts = (
        (contents.games, games_count(contents.games)),
        (
            contents.unfinished,
            tr_n("{count:,} unfinished game", "{count:,} unfinished games", contents.unfinished),
        ),
        (contents.looks, tr_n("{count:,} look", "{count:,} looks", contents.looks)),
        (contents.puzzles, tr_n("{count:,} answered puzzle", "{count:,} answered puzzles", contents.puzzles)),
        (contents.challenges, tr_n("{count:,} challenge", "{count:,} challenges", contents.challenges)),
        (contents.groups, tr_n("{count:,} group", "{count:,} groups", contents.groups)),
    )
    return [words for count, words in parts if count]


def export_words(exported: "Exported") -> str:
    path, contents, kept, is_spreadsheet = exported
    what = listed(_contents(contents)) or games_count(0)
    lines = [tr("Exported {what} to {path}", what=what, path=printable(str(path), 1000))]
    if kept:
        lines.append(
            tr(
                "The file that was there is kept as {path}",
                path=printable(kept.name, 300),
            )
        )
    if path.suffix.lower() in (".csv", ".xlsx") and not is_spreadsheet:
        lines.append(
            tr("That is an export, for import. A spreadsheet comes from Settings, or export --xlsx.")
        )
    return "\n".join(lines)


def import_words(added: "Imported") -> str:
    parts, coins = _contents(added), _coin_words(added)
    if added.corrected:
        parts.append(tr_n("the changes to {count:,} game", "the changes to {count:,} games", added.corrected))
    if added.names:
        parts.append(tr_n("{count:,} change of name", "{count:,} changes of name", added.names))
    if added.settings:
        parts.append(tr("the settings"))
    names = listed(added.merged)
    return sentences(
        tr("Added {what}.", what=listed(parts))
        if parts
        else ""
        if coins
        else tr("Added nothing: all of it was here already."),
        coins,
        tr("Merged with the guests of the same name here: {names}. Splitting undoes that.", names=names)
        if names
        else "",
        tr("What was here before is in {path}", path=printable(str(added.backup), 1000))
        if added.backup
        else "",
    )


def _coin_words(added: "Imported") -> str:
    coins = added.coins
    changes = (
        (coins.from_games, Phrase("from games")),
        (-coins.taken_back, Phrase("for what became practice, as the other computer finished it first")),
        (-coins.for_looks, Phrase("for looks")),
        (coins.forgiven, Phrase("forgiven, as they were spent already")),
    )
    items = "; ".join(f"{number(change, _SIGNED)} {worded(why)}" for change, why in changes if change)
    return (
        tr(
            "Coins were {before:,} and are {after:,}: {items}.",
            before=coins.before,
            after=coins.after,
            items=items,
        )
        if items
        else ""
    )


def merge_words(old: str, new: str) -> str:
    return tr("{old}'s games now count as {new}'s.", old=old, new=new)


def split_words(names: list[str]) -> str:
    return tr("These have their own records again: {names}.", names=listed(names))


def emptying_words() -> str:
    return tr(
        "All games, coins, looks and puzzles are exported first, and importing that file brings them back."
    )
