"""What is said about a challenge, and the message that carries one."""

from typing import TYPE_CHECKING

from pipparlor_core.game.dice import spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Step
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.daily import share_text
from pipparlor_tui.text.game import written

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision
    from pipparlor_core.game.challenge import Challenge
    from pipparlor_core.play.training.game_review import GameReview


def message(review: "GameReview", code: str, streak: int) -> str:
    """The code comes last, where nothing can run into it."""
    score = review.game.card.total
    if review.game.setup.traits.once_a_day:
        words = f"{share_text(review, streak)}\nPaste this on its menu to compare."
    elif review.sent:
        words = (
            f"I scored {score} to your {review.sent.score} in Pip Parlor.\nPaste this on its menu to compare."
        )
    else:
        words = f"I scored {score} in Pip Parlor.\nPaste this on its menu to play the same dice."
    return f"{words}\nCode: {code}"


def opening_words(sent: "Challenge") -> str:
    return f"You have {sent.name}'s dice, and see each of their turns after yours."


def sent_turn_words(match: Match, game: Game) -> str:
    """What the sender did with the turn that the player wrote last."""
    if match.sent is None or not (turns := game.card.turns_played):
        return ""
    history = match.sent.game.history()
    before, move = next(pair for pair in history if isinstance(pair[1], Write) and pair[0].turn == turns)
    return (
        f"{(written(Step(before, before.play(move))) or '').removesuffix('.')}, with {spaced(before.dice)}."
    )


def better_words(review: "GameReview", *, is_first_you: bool = True) -> str:
    """By the average alone, so that both sides see the same. There is no verdict on play that had help."""
    helped = [player for seat, player in enumerate(review.players) if not review.is_unaided(seat)]
    if len(helped) == len(review.players):
        return "You both had the coach's help."
    if helped:
        is_you = is_first_you and helped[0] is review.players[0]
        return "You had the coach's help." if is_you else f"{helped[0].name} had the coach's help."
    better, worse = sorted(review.players, key=lambda player: player.lost)
    if round(better.lost) == round(worse.lost):
        return f"Luck aside, you played equally well: each gave away {better.lost:.0f}."
    who = "you" if is_first_you and better is review.players[0] else better.name
    return f"Luck aside, {who} played better: {better.lost:.0f} points given away, against {worse.lost:.0f}."


def difference_words(review: "GameReview") -> str:
    if (pair := review.first_difference) is None:
        return "Every move is the same. If this is your own code, send it to a friend."
    return f"You two first differed on turn {pair[0].game.turn}, with {spaced(pair[0].game.dice)}."


def counterpart_words(review: "GameReview", seat: int, decision: "Decision") -> str:
    other = review.counterpart(seat, decision)
    if other.game.rolls_used != decision.game.rolls_used:
        had = "had stopped"
    elif sorted(other.game.dice) == sorted(decision.game.dice):
        had = "on this roll"
    else:
        had = f"on {spaced(other.game.dice)}"
    return f"{other.game.name} {had}: {move_words(other.played)} ({other.grade})"
