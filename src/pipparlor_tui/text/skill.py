"""Skill and the themes of mistakes, in words."""

from typing import TYPE_CHECKING

from pipparlor_core.coach.skill import FEWEST_GAMES, Skill
from pipparlor_core.coach.themes import PuzzleTheme, Subject
from pipparlor_core.game.boxes import Box
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import number, sentences, tr, tr_n, worded
from pipparlor_tui.text.playbook import rule_title

if TYPE_CHECKING:
    from pipparlor_core.play.training.card_progress import CardProgress
    from pipparlor_core.play.training.game_review import GameReview
    from pipparlor_core.play.training.past_games import PastGames


def theme_words(theme: PuzzleTheme) -> tuple[str, str]:
    """Its name, and what it is about."""
    words = {
        PuzzleTheme.BONUS: (tr("Bonus"), tr("building Ones to Sixes")),
        PuzzleTheme.SETS: (tr("Sets"), tr("dice alike")),
        PuzzleTheme.STRAIGHTS: (tr("Straights"), tr("when to chase a run")),
        PuzzleTheme.FULL_HOUSE: (worded(Box.FULL_HOUSE.label), tr("when two pairs are worth it")),
        PuzzleTheme.CHANCE: (worded(Box.CHANCE.label), tr("when to spend that box")),
        PuzzleTheme.SCRATCH: (tr("Scratching"), tr("where to put a 0")),
        PuzzleTheme.BOOSTS: (tr("Boosts"), tr("when to spend one")),
        PuzzleTheme.ENDGAME: (tr("Endgame"), tr("playing to win, not for points")),
    }
    return words[theme]


def skill_words(skill: Skill, boosts: bool) -> str:
    rating = max(0, round(skill.figure))
    return (
        tr("You play like a {rating} player, in games with boosts", rating=rating)
        if boosts
        else tr("You play like a {rating} player", rating=rating)
    )


def skill_note(skill: Skill) -> str:
    lost, games = round(skill.perfect) - round(skill.figure), skill.games
    if skill.unaided:
        return tr(
            "Perfect is {perfect:.0f}. You gave away {lost} a game in your last {games} unaided games.",
            perfect=skill.perfect,
            lost=lost,
            games=games,
        )
    return tr(
        "Perfect is {perfect:.0f}. "
        "You gave away {lost} a game in your last {games} games, made with the glow.",
        perfect=skill.perfect,
        lost=lost,
        games=games,
    )


def learnt_words(past_games: "PastGames") -> str:
    return tr(
        "Rules learnt: {learnt} of {rules}.", learnt=len(past_games.learnt_rules()), rules=len(PlaybookRule)
    )


def rule_leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (rule, rule_title(rule), number(points, ".1f")) for rule, points in progress.rule_leaks()[:3]
    ]
    return Grid((tr("Rule to train"), "", ">" + tr("Points a game")), rows)


def no_skill_yet(progress: "CardProgress") -> str:
    missing = FEWEST_GAMES - progress.rated_games()
    when = tr_n(
        "Your skill shows after {count} more game without hints.",
        "Your skill shows after {count} more games without hints.",
        missing,
    )
    return sentences(when, tr("It is the score that your decisions deserve, luck aside."))


def leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (theme, theme_words(theme)[1], number(points, ".1f")) for theme, points in progress.leaks()[:3]
    ]
    return Grid((tr("Theme to train"), "", ">" + tr("Points a game")), rows)


def played_like(review: "GameReview") -> str:
    if (rating := round(review.rating)) <= 0:
        return tr("Your moves gave nearly all of it away")
    if review.game.setup.boosts:
        perfect = round(review.own.expected)
        return tr(
            "You played like a {rating} player. With boosts, perfect is {perfect}.",
            rating=rating,
            perfect=perfect,
        )
    return tr("You played like a {rating} player", rating=rating)


def subject_title(subject: Subject) -> str:
    return theme_words(subject)[0] if isinstance(subject, PuzzleTheme) else rule_title(subject)
