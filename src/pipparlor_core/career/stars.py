"""Works out a player's stars, the three awards for beating each rival at each level.

They follow from the finished games, and are never stored.
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer

STARS_EACH = 3
LADDER = tuple(Computer(rival, level) for rival in Rival for level in Level)
GIVES_AWAY_UNDER = {Level.EASY: 35, Level.NORMAL: 15, Level.HARD: 5}
"""To earn the third star, a win must give away fewer points than this."""
Stars = dict[Computer, int]


class Star(NamedTuple):
    computer: Computer
    number: int

    @property
    def is_unaided(self) -> bool:
        """Whether this award needs a win with no help: no advice, no extra roll and no changed die."""
        return self.number > 1


def is_win(game: GameSummary) -> bool:
    return game.computer is not None and game.duel == "won" and not game.practice and game.rules.is_built_in


def is_unaided_win(game: GameSummary) -> bool:
    return is_win(game) and game.is_unaided and not game.boosts


def stars_of(games: Iterable[GameSummary], given_away: Mapping[str, float]) -> Stars:
    """Return how many stars these games have won against each rival at each level.

    `given_away` maps a game's id to the points that the player's mistakes cost. It is needed only for wins
    without help, which can earn the third star.
    """
    stars = dict.fromkeys(LADDER, 0)
    for game in filter(is_win, games):
        assert game.computer
        is_clean = given_away.get(game.id, inf) < GIVES_AWAY_UNDER[game.computer.level]
        earned = 1
        if is_unaided_win(game):
            earned = 3 if is_clean else 2
        stars[game.computer] = max(stars[game.computer], earned)
    return stars


def next_star(stars: Stars, computer: Computer) -> Star | None:
    return Star(computer, stars[computer] + 1) if stars[computer] < STARS_EACH else None


def has_all(stars: Stars) -> bool:
    return min(stars.values()) == STARS_EACH
