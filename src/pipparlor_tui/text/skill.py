"""Skill and the themes of mistakes, in words."""

from typing import TYPE_CHECKING

from pipparlor_core.coach.skill import FEWEST_GAMES, Skill
from pipparlor_core.coach.themes import PuzzleTheme, Subject
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.playbook import WORDS

if TYPE_CHECKING:
    from pipparlor_core.play.training.card_progress import CardProgress
    from pipparlor_core.play.training.game_review import GameReview
    from pipparlor_core.play.training.past_games import PastGames

THEME_WORDS = {
    PuzzleTheme.BONUS: ("Upper bonus", "building Ones to Sixes"),
    PuzzleTheme.SETS: ("Sets", "dice alike"),
    PuzzleTheme.STRAIGHTS: ("Straights", "when to chase a run"),
    PuzzleTheme.FULL_HOUSE: ("Full house", "when two pairs are worth it"),
    PuzzleTheme.CHANCE: ("Chance box", "when to spend it"),
    PuzzleTheme.SCRATCH: ("Scratching", "where to put a 0"),
    PuzzleTheme.BOOSTS: ("Boosts", "when to spend one"),
    PuzzleTheme.ENDGAME: ("Endgame", "playing to win, not for points"),
}


def skill_words(skill: Skill, boosts: bool) -> str:
    return f"You play like a {max(0, skill.figure):.0f} player" + (", in games with boosts" if boosts else "")


def skill_note(skill: Skill) -> str:
    lost = round(skill.perfect) - round(skill.figure)
    games = f"your last {skill.games} {'unaided games' if skill.unaided else 'games, made with the glow'}"
    advice = "" if skill.unaided else " Set the glow to Off to see what you know yourself."
    return f"Perfect is {skill.perfect:.0f}. You gave away {lost} a game in {games}.{advice}"


def learnt_words(past_games: "PastGames") -> str:
    return f"Rules learnt: {len(past_games.learnt_rules())} of {len(PlaybookRule)}"


def rule_leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (rule, WORDS[rule].title, f"{points:.1f}") for rule, points in progress.rule_leaks()[:3]
    ]
    return Grid(("Rule to train", "", ">Points a game"), rows)


def no_skill_yet(progress: "CardProgress") -> str:
    missing = FEWEST_GAMES - progress.rated_games()
    games = f"{missing} more {'game' if missing == 1 else 'games'} without hints"
    return (
        f"Your skill shows after {games}, all with boosts or all without. "
        "It is the score that your decisions deserve, luck aside."
    )


def leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (theme, THEME_WORDS[theme][1], f"{points:.1f}") for theme, points in progress.leaks()[:3]
    ]
    return Grid(("Theme to train", "", ">Points a game"), rows)


def played_like(review: "GameReview") -> str:
    if (rating := round(review.rating)) <= 0:
        return "Your moves gave nearly all of it away"
    if review.game.setup.boosts:
        return f"You played like a {rating} player. With boosts, perfect is {review.own.expected:.0f}."
    return f"You played like a {rating} player"


def subject_title(subject: Subject) -> str:
    return THEME_WORDS[subject][0] if isinstance(subject, PuzzleTheme) else WORDS[subject].title
