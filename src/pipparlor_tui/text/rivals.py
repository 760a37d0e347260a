"""The short remarks that the computer rivals make during a game."""

from typing import NamedTuple

from pipparlor_core.game.moves import Write
from pipparlor_core.game.rivals import Rival
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.mover import Step
from pipparlor_tui.text.language import worded


class Character(NamedTuple):
    style: Phrase
    hello: Phrase
    pleased: tuple[Phrase, ...]
    scratched: tuple[Phrase, ...]
    impressed: tuple[Phrase, ...]
    won: Phrase
    lost: Phrase
    drew: Phrase
    on_stars: tuple[Phrase, Phrase, Phrase]


CHARACTERS = {
    Rival.NOVA: Character(
        Phrase.within("Nova", "Nova weighs every move."),
        Phrase.within("Nova", "Take your time. I shall."),
        (
            Phrase.within("Nova", "As the odds suggested."),
            Phrase.within("Nova", "Quite in order."),
            Phrase.within("Nova", "Patience pays."),
        ),
        (Phrase.within("Nova", "A small, planned loss."), Phrase.within("Nova", "The cheapest way out.")),
        (Phrase.within("Nova", "Well judged."), Phrase.within("Nova", "I would have done the same.")),
        Phrase.within("Nova", "A tidy game. Again?"),
        Phrase.within("Nova", "Well played. Noted."),
        Phrase.within("Nova", "Evenly matched."),
        (
            Phrase.within("Nova", "One star, duly earned."),
            Phrase.within("Nova", "And all by yourself."),
            Phrase.within("Nova", "I have no notes."),
        ),
    ),
    Rival.PIXEL: Character(
        Phrase.within("Pixel", "Pixel builds the bonus."),
        Phrase.within("Pixel", "Upper boxes first."),
        (
            Phrase.within("Pixel", "Another brick in place!"),
            Phrase.within("Pixel", "Progress: pleasing."),
            Phrase.within("Pixel", "Beep. Tidy."),
        ),
        (Phrase.within("Pixel", "Zero logged. Rerouting."), Phrase.within("Pixel", "That box was optional.")),
        (Phrase.within("Pixel", "Impressive output!"), Phrase.within("Pixel", "Saving that for study.")),
        Phrase.within("Pixel", "All sums check out!"),
        Phrase.within("Pixel", "Recalibrating..."),
        Phrase.within("Pixel", "Equal. How symmetrical."),
        (
            Phrase.within("Pixel", "Star one: unlocked!"),
            Phrase.within("Pixel", "No help detected. Wow."),
            Phrase.within("Pixel", "Are you a robot too?"),
        ),
    ),
    Rival.MAKO: Character(
        Phrase.within("Mako", "Mako hunts five alike."),
        Phrase.within("Mako", "I smell five alike."),
        (
            Phrase.within("Mako", "Chomp."),
            Phrase.within("Mako", "Now we're swimming."),
            Phrase.within("Mako", "A fine mouthful."),
        ),
        (Phrase.within("Mako", "It got away. This time."), Phrase.within("Mako", "Still circling.")),
        (Phrase.within("Mako", "Hey, that was my fish."), Phrase.within("Mako", "You bite, too?")),
        Phrase.within("Mako", "Top of the food chain."),
        Phrase.within("Mako", "Back to the deep."),
        Phrase.within("Mako", "We split the catch."),
        (
            Phrase.within("Mako", "First blood to you."),
            Phrase.within("Mako", "Bare-handed, too."),
            Phrase.within("Mako", "You're the shark now."),
        ),
    ),
    Rival.VEGA: Character(
        Phrase.within("Vega", "Vega loves straights."),
        Phrase.within("Vega", "Line them up, darling."),
        (
            Phrase.within("Vega", "Simply elegant."),
            Phrase.within("Vega", "All in good order."),
            Phrase.within("Vega", "Do admire that."),
        ),
        (Phrase.within("Vega", "It clashed anyway."), Phrase.within("Vega", "We won't speak of it.")),
        (Phrase.within("Vega", "Oh, how stylish."), Phrase.within("Vega", "I'm almost jealous.")),
        Phrase.within("Vega", "Straight to the top!"),
        Phrase.within("Vega", "You wore it better."),
        Phrase.within("Vega", "We match, darling."),
        (
            Phrase.within("Vega", "A star suits you."),
            Phrase.within("Vega", "Unassisted? How chic."),
            Phrase.within("Vega", "Flawless, darling."),
        ),
    ),
}
_BIG_GAIN = 30


def remark(rival: Rival, step: Step) -> str:
    """Return what a rival says about a move, which is usually nothing."""
    move, character, before = step.after.moves[-1], CHARACTERS[rival], step.before
    if not isinstance(move, Write):
        return ""
    gain = step.after.cards[before.seat].total - before.card.total
    if not before.computer_to_move:
        lines = character.impressed if gain > _BIG_GAIN else ()
    else:
        lines = character.pleased if gain >= _BIG_GAIN else () if gain else character.scratched
    return worded(lines[before.turn % len(lines)]) if lines else ""
