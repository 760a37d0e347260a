"""Puzzles: decisions that somebody really got wrong."""

from collections import Counter
from datetime import date
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.coach.counsel import Counsel
from pipparlor_core.coach.findings import PUZZLE_LOSS
from pipparlor_core.coach.review import Decision, graded_for_goal, review_seat
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.branching import alone
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.advisor import Advisor
from pipparlor_core.strategy.rival import RivalPolicy, take_step

ROUND_SIZE = 10
MOST_OWN = 7
MOST_OF_A_THEME = 5
_FOR_THE_WEAKEST = (0.5, 0.25)
"""The shares of a round's fresh puzzles that go to the person's two weakest themes."""
_SLOW_THEMES = (PuzzleTheme.BOOSTS, PuzzleTheme.ENDGAME)
_HANDS = (Boosts(extra_roll=True), Boosts(nudge=True), Boosts(extra_roll=True, nudge=True))


class Puzzle(NamedTuple):
    decision: Decision
    """The move that was made. Its game has the other cards only if they matter."""
    analyst: Analyst
    source: date | Computer
    """The day of the person's own game, or the rival who erred."""
    key: str | None = None
    """That of its standing, if it is the person's own."""

    @classmethod
    def of(
        cls, decision: Decision, analyst: Analyst, source: date | Computer, key: str | None = None
    ) -> "Puzzle":
        if not decision.by_goal:
            decision = Decision.of(alone(decision.game), decision.move, Counsel(decision.counsel.advice))
            analyst = analyst._replace(goal=None)
        return cls(decision, analyst, source, key)


def fresh_themes(so_far: list[PuzzleTheme], weakest: list[PuzzleTheme], luck: Random) -> list[PuzzleTheme]:
    """The themes that fill a round."""
    room, used = ROUND_SIZE - len(so_far), Counter(so_far)
    leaning = [
        theme
        for theme, share in zip(weakest, _FOR_THE_WEAKEST, strict=False)
        for _ in range(round(room * share))
    ]
    chosen: list[PuzzleTheme] = []
    for theme in (*leaning, *(2 * luck.sample(list(PuzzleTheme), len(PuzzleTheme)))):
        if len(chosen) < room and used[theme] < MOST_OF_A_THEME:
            used[theme] += 1
            chosen.append(theme)
    luck.shuffle(chosen)
    # One that is quick to find opens the round, and the others are found meanwhile.
    first = next((index for index, theme in enumerate(chosen) if theme not in _SLOW_THEMES), 0)
    return chosen[first:] + chosen[:first]


def fresh_puzzle(advisor: Advisor, theme: PuzzleTheme, luck: Random) -> Puzzle:
    """From new games between rivals, until one has a mistake of this theme."""
    while True:
        rivals = luck.sample(list(Rival), 2 if theme is PuzzleTheme.ENDGAME else 1)
        computers = [Computer(rival, luck.choice((Level.EASY, Level.NORMAL))) for rival in rivals]
        game = _played_by(computers, advisor, f"puzzle-{luck.getrandbits(64):x}")
        seat = luck.randrange(len(computers))
        decisions = review_seat(game, advisor, seat).decisions
        for decision in luck.sample(decisions, len(decisions)):
            if theme is PuzzleTheme.BOOSTS and decision.loss >= PUZZLE_LOSS and not decision.game.rolls_left:
                decision = _with_boosts(decision, luck.choice(_HANDS), advisor)
            analyst = Analyst.in_game(advisor, decision.game, None)
            decision = graded_for_goal(decision, analyst)
            if decision.loss >= PUZZLE_LOSS and decision.theme is theme:
                return Puzzle.of(decision, analyst, computers[seat])


def _played_by(computers: list[Computer], advisor: Advisor, seed: str) -> Game:
    players = tuple(Player(computer.rival.title()) for computer in computers)
    mode = Mode.SOLO if len(players) == 1 else Mode.FRIENDS
    game = Game.start(Setup(mode, players, advisor.table.rules, seed))
    policies = [RivalPolicy(advisor.table, computer) for computer in computers]
    while not game.is_over:
        checkpoint()
        game = take_step(game, policies[game.seat])
    return game


def _with_boosts(decision: Decision, boosts: Boosts, advisor: Advisor) -> Decision:
    game = replace(decision.game, boosts=(boosts,))
    return Decision.of(game, decision.move, Counsel(advisor.advise(game.position)))
