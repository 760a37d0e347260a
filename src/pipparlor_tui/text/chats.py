"""Builds the report that the player sees after importing friends' games from a chat."""

from typing import TYPE_CHECKING

from pipparlor_tui.text.language import listed, sentences, tr, tr_n

if TYPE_CHECKING:
    from pipparlor_core.play.household.chats import Playable, Searched, TakenChat
    from pipparlor_core.play.household.league_groups import Placement

_MOST_NAMES = 4
_MOST_FAULTS = 3


def taken_words(chat: "TakenChat") -> str:
    """Return the report on an imported chat: how many games it had, who joined the league group, and any
    skipped files.
    """
    faults = chat.searched.faults if chat.searched else []
    more_faults = len(faults) - _MOST_FAULTS
    return sentences(
        _nothing_found(chat.searched) if chat.searched and not chat.found else _code_counts(chat),
        placement_words(chat.placement) if chat.placement else "",
        *faults[:_MOST_FAULTS],
        tr_n("{count} more file was not searched.", "{count} more files were not searched.", more_faults)
        if more_faults > 0
        else "",
    )


def is_worth_telling(chat: "TakenChat") -> bool:
    """Return whether to show a report after a paste.

    If it only had one friend's game, which now opens, there is none, unless that friend is new or the game
    doesn't count in the league.
    """
    placement = chat.placement
    has_moved = placement is not None and bool(placement.joined or placement.kept_out)
    return chat.found != 1 or has_moved or bool(chat.practice or chat.searched)


def _code_counts(chat: "TakenChat") -> str:
    new, known, damaged = chat.new, chat.known, len(chat.damaged)
    return sentences(
        tr(
            "Codes: {new:,} new, {known:,} known, {damaged:,} damaged.", new=new, known=known, damaged=damaged
        ),
        tr_n(
            "{count:,} is practice, and earns no points.",
            "{count:,} are practice, and earn no points.",
            chat.practice,
        )
        if chat.practice
        else "",
        tr_n(
            "{count:,} is too early: paste it again later.",
            "{count:,} are too early: paste them again later.",
            chat.early,
        )
        if chat.early
        else "",
    )


def _nothing_found(searched: "Searched") -> str:
    kilobytes, media = -(-searched.size // 1000), searched.passed_over
    return sentences(
        tr_n(
            "No code was found in {count:,} file of {kilobytes:,} KB.",
            "No code was found in {count:,} files of {kilobytes:,} KB in all.",
            searched.files,
            kilobytes=kilobytes,
        ),
        tr("Pictures, sounds and videos passed over: {media:,}.", media=media) if media else "",
        tr("A code begins with PIP."),
    )


def placement_words(placement: "Placement") -> str:
    group, joined = placement.group, _few_names(placement.joined)
    if placement.is_new:
        where = tr("New group: {group}.", group=group)
    elif joined:
        where = tr("New in {group}: {names}.", group=group, names=joined)
    else:
        where = tr("Group: {group}.", group=group)
    kept_out = _few_names(placement.kept_out)
    return sentences(where, tr("Removed earlier, and left out: {names}.", names=kept_out) if kept_out else "")


def _few_names(names: list[str]) -> str:
    more = len(names) - _MOST_NAMES
    return listed(names[:_MOST_NAMES]) + (f" +{more}" if more > 0 else "")


def playable_words(game: "Playable") -> str:
    return tr("Today's Daily, beside their game") if game.is_daily else tr("A challenge on their dice")
