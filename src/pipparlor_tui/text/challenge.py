"""Words the results of a challenge, and the chat message that carries its code."""

from typing import TYPE_CHECKING

from pipparlor_core.career.daily import daily_day
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.match import Match
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.daily import PRACTICE, share_text
from pipparlor_tui.text.language import sentences, tr, tr_prefixed, worded
from pipparlor_tui.text.review import grade_name

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision
    from pipparlor_core.game.challenge import Challenge
    from pipparlor_core.play.training.game_review import GameReview

TAP_TO_PLAY = Phrase("Tap to play the same dice:")


def message(review: "GameReview", code: str, streak: int, page: str) -> str:
    """Return the chat message that challenges friends to play the same dice.

    It ends with the game's code. With `page`, the address of the web page for phones, a Daily's code is given
    as a link.
    """
    name, score = read_code(code).name, review.game.card.total
    how = tr("Paste this on its menu to compare.")
    if review.game.setup.traits.once_a_day:
        words = share_text(review, name, streak)
    elif review.sent:
        words = tr(
            "{name} scored {score} to your {other} in Pip Parlor.",
            name=name,
            score=score,
            other=review.sent.score,
        )
    else:
        words = tr("{name} scored {score} in Pip Parlor.", name=name, score=score)
        how = tr("Paste this on its menu to play the same dice.")
    if daily_day(review.game.setup) and not review.game.setup.traits.once_a_day:
        words = sentences(words, PRACTICE)
    if page and daily_day(review.game.setup):
        return "\n".join((words, worded(TAP_TO_PLAY), f"{page}#{code}"))
    return "\n".join((words, how, code_line(code)))


def sent_as(code: str) -> Phrase:
    return Phrase("This code carries the name {name}.", name=read_code(code).name)


def code_line(code: str) -> str:
    return tr_prefixed("Code: {code}", code=code)


def opening_words(sent: "Challenge") -> str:
    return tr("You have {name}'s dice, and see each of their turns after yours.", name=sent.name)


def sent_turn_words(match: Match, game: Game) -> str:
    """Say what the sender of a challenge did in the turn that the player has just finished."""
    if match.sent is None or not (turns := game.card.turns_played):
        return ""
    history = match.sent.game.history()
    before, move = next((at, move) for at, move in history if isinstance(move, Write) and at.turn == turns)
    points = before.legal_boxes[move.box]
    return tr(
        "{name} wrote {points} in {box}, with {dice}.",
        name=before.name,
        points=points,
        box=game.setup.rules.label(move.box),
        dice=spaced(before.dice),
    )


def better_words(review: "GameReview", *, is_first_you: bool = True) -> str:
    """Say which player of a challenge played better, or else who had the coach's help.

    Moves are judged by their average points alone, so that both players see the same verdict.
    """
    helped = [player for seat, player in enumerate(review.players) if not review.is_unaided(seat)]
    if len(helped) == len(review.players):
        return tr("You both had the coach's help.")
    if helped:
        is_you = is_first_you and helped[0] is review.players[0]
        return (
            tr("You had the coach's help.")
            if is_you
            else tr("{name} had the coach's help.", name=helped[0].name)
        )
    better, worse = sorted(review.players, key=lambda player: player.lost)
    if round(better.lost) == round(worse.lost):
        return tr("Luck aside, you played equally well: each gave away {lost:.0f}.", lost=better.lost)
    less, more = round(better.lost), round(worse.lost)
    if is_first_you and better is review.players[0]:
        return tr(
            "Luck aside, you played better: {less} points given away, against {more}.", less=less, more=more
        )
    return tr(
        "Luck aside, {name} played better: {less} points given away, against {more}.",
        name=better.name,
        less=less,
        more=more,
    )


def difference_words(review: "GameReview") -> str:
    if (pair := review.first_difference) is None:
        return tr("Every move is the same. If this is your own code, send it to a friend.")
    return tr(
        "You two first differed on turn {turn}, with {dice}.",
        turn=pair[0].game.turn,
        dice=spaced(pair[0].game.dice),
    )


def counterpart_words(review: "GameReview", seat: int, decision: "Decision") -> str:
    other = review.counterpart(seat, decision)
    name, move, grade = other.game.name, move_words(other.played), grade_name(other.grade)
    if other.game.rolls_used != decision.game.rolls_used:
        return tr("{name} had stopped: {move} ({grade})", name=name, move=move, grade=grade)
    if sorted(other.game.dice) == sorted(decision.game.dice):
        return tr("{name} on this roll: {move} ({grade})", name=name, move=move, grade=grade)
    return tr(
        "{name} on {dice}: {move} ({grade})", name=name, dice=spaced(other.game.dice), move=move, grade=grade
    )
