"""What the rivals say."""

from typing import NamedTuple

from pipparlor_core.game.moves import Write
from pipparlor_core.game.rivals import Rival
from pipparlor_core.play.table.mover import Step


class Character(NamedTuple):
    style: str
    hello: str
    pleased: tuple[str, ...]
    scratched: tuple[str, ...]
    impressed: tuple[str, ...]
    won: str
    lost: str
    drew: str
    on_stars: tuple[str, str, str]


CHARACTERS = {
    Rival.NOVA: Character(
        "weighs every move",
        "Take your time. I shall.",
        ("As the odds suggested.", "Quite in order.", "Patience pays."),
        ("A small, planned loss.", "The cheapest way out."),
        ("Well judged.", "I would have done the same."),
        "A tidy game. Again?",
        "Well played. Noted.",
        "Evenly matched.",
        ("One star, duly earned.", "And all by yourself.", "I have no notes."),
    ),
    Rival.PIXEL: Character(
        "builds the bonus",
        "Upper boxes first.",
        ("Another brick in place!", "Progress: pleasing.", "Beep. Tidy."),
        ("Zero logged. Rerouting.", "That box was optional."),
        ("Impressive output!", "Saving that for study."),
        "All sums check out!",
        "Recalibrating...",
        "Equal. How symmetrical.",
        ("Star one: unlocked!", "No help detected. Wow.", "Are you a robot too?"),
    ),
    Rival.MAKO: Character(
        "hunts five alike",
        "I smell five alike.",
        ("Chomp.", "Now we're swimming.", "A fine mouthful."),
        ("It got away. This time.", "Still circling."),
        ("Hey, that was my fish.", "You bite, too?"),
        "Top of the food chain.",
        "Back to the deep.",
        "We split the catch.",
        ("First blood to you.", "Bare-handed, too.", "You're the shark now."),
    ),
    Rival.VEGA: Character(
        "loves straights",
        "Line them up, darling.",
        ("Simply elegant.", "All in good order.", "Do admire that."),
        ("It clashed anyway.", "We won't speak of it."),
        ("Oh, how stylish.", "I'm almost jealous."),
        "Straight to the top!",
        "You wore it better.",
        "We match, darling.",
        ("A star suits you.", "Unassisted? How chic.", "Flawless, darling."),
    ),
}
_BIG_GAIN = 30


def remark(rival: Rival, step: Step) -> str:
    """What a rival has to say about a move; mostly nothing."""
    move, character, before = step.after.moves[-1], CHARACTERS[rival], step.before
    if not isinstance(move, Write):
        return ""
    gain = step.after.cards[before.seat].total - before.card.total
    if not before.computer_to_move:
        lines = character.impressed if gain > _BIG_GAIN else ()
    else:
        lines = character.pleased if gain >= _BIG_GAIN else () if gain else character.scratched
    return lines[before.turn % len(lines)] if lines else ""
