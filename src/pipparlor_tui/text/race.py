"""Builds the lines that compare a Daily in progress with the league friends' games."""

from collections.abc import Sequence

from pipparlor_core.career.race import Runner, standing_of, targets_of
from pipparlor_core.game.card import Card
from pipparlor_core.game.goal import COUNTING_BOXES
from pipparlor_tui.text.language import sentences, tr


def standing_words(card: Card, friends: Sequence[Runner]) -> str:
    if (standing := standing_of(card, friends)) is None:
        return ""
    turn, place, players, name, lead = standing
    if lead > 0:
        return tr(
            "After turn {turn}: first of {players}, {lead} ahead of {name}.",
            turn=turn,
            players=players,
            lead=lead,
            name=name,
        )
    if lead == 0:
        return tr("After turn {turn}: level with {name} in the lead.", turn=turn, name=name)
    return tr(
        "After turn {turn}: place {place} of {players}, {behind} behind {name}.",
        turn=turn,
        place=place,
        players=players,
        behind=-lead,
        name=name,
    )


def target_words(card: Card, friends: Sequence[Runner]) -> str:
    """In the last turns of a Daily, say how many points the player needs to pass their friends."""
    if not friends or not 0 < len(card.open_boxes) <= COUNTING_BOXES:
        return ""
    nearest, *highest = targets_of(card, friends)
    if not nearest.needed:
        return tr("You have beaten {name}'s {score}.", name=nearest.name, score=nearest.score)
    return sentences(
        tr(
            "You need {needed} to beat {name}'s {score}.",
            needed=nearest.needed,
            name=nearest.name,
            score=nearest.score,
        ),
        *(tr("{needed} wins the day.", needed=each.needed) for each in highest),
    )
