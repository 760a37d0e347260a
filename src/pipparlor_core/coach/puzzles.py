"""Makes training puzzles from positions in which the player or a rival made a mistake."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.findings import PUZZLE_LOSS, RIGHT_UNDER
from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.review import Decision, graded_for_goal, review_seat
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.themes import PuzzleTheme, Subject, can_drill
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.branching import as_solo_game
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Roll, Write
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.look_alikes import Difference, look_alike
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, PlaybookRule, Sight
from pipparlor_core.strategy.rivals.player import played_by
from pipparlor_core.strategy.solver.solution import Solution

ROUND_SIZE = 10
MOST_OF_A_THEME = 5
LOOK_ALIKES = 3
_FOR_THE_WEAKEST = (0.5, 0.25)
"""The shares of a round's fresh puzzles that go to the person's two weakest themes."""
_FALLIBLE = (Level.EASY, Level.NORMAL)
_GAMES_FOR_A_BROKEN_RULE = 25
_GAMES_FOR_A_LOOK_ALIKE = 40
_GAMES_FOR_A_THEME = 100
"""The number of rivals' games to search for a mistake of the wanted theme, before any mistake will do.

An odd house card may have no mistake of that theme.
"""
_SLOW_THEMES = (PuzzleTheme.BOOSTS, PuzzleTheme.ENDGAME)
_HANDS = (Boosts(extra_roll=True), Boosts(nudge=True), Boosts(extra_roll=True, nudge=True))


class Puzzle(NamedTuple):
    decision: Decision
    """The move that was made. Its game includes the other players' cards only in an endgame puzzle."""
    situation: Situation
    source: date | Computer
    """The date of the person's own game, or else the rival who made the mistake."""
    key: str | None = None
    """The key under which progress on this puzzle is stored.

    It is None unless the mistake is the person's own.
    """
    was_made: bool = True
    """Whether somebody really made the puzzle's wrong move.

    If not, a plausible wrong move stands in, as when no rival breaks the drilled rule often enough.
    """
    difference: Difference | None = None
    """In a drill on one playbook rule, what makes this position need another move than it seems to.

    It is None for an ordinary puzzle.
    """

    @property
    def turn(self) -> tuple[str, int]:
        """The id of the game that this puzzle comes from, and the number of the turn.

        The id is empty unless it is one of the person's own games.
        """
        return (self.key or "").partition("/")[0], self.decision.game.turn

    @classmethod
    def of(
        cls, decision: Decision, situation: Situation, source: date | Computer, key: str | None = None
    ) -> "Puzzle":
        if not decision.by_goal:
            decision = Decision.of(
                as_solo_game(decision.game), decision.move, MoveRanking(decision.ranking.advice)
            )
            situation = situation._replace(goal=None)
        return cls(decision, situation, source, key)


def fresh_themes(
    rules: Rules, so_far: list[PuzzleTheme], weakest: list[PuzzleTheme], luck: Random
) -> list[PuzzleTheme]:
    """Choose the themes of the new puzzles that fill up a training round.

    `so_far` has the themes that are already in the round, and the person's `weakest` themes are favoured.
    """
    room, used = ROUND_SIZE - len(so_far), Counter(so_far)
    leaning = [
        theme
        for theme, share in zip(weakest, _FOR_THE_WEAKEST, strict=False)
        for _ in range(round(room * share))
    ]
    chosen: list[PuzzleTheme] = []
    for theme in (*leaning, *(3 * luck.sample(list(PuzzleTheme), len(PuzzleTheme)))):
        if can_drill(rules, theme) and len(chosen) < room and used[theme] < MOST_OF_A_THEME:
            used[theme] += 1
            chosen.append(theme)
    luck.shuffle(chosen)
    # One that is quick to find opens the round, and the others are found meanwhile.
    first = next((index for index, theme in enumerate(chosen) if theme not in _SLOW_THEMES), 0)
    return chosen[first:] + chosen[:first]


def drilled_rule(decision: Decision) -> PlaybookRule | None:
    """Return the rule of thumb that a decision broke, so that the position can be used to practise that rule.

    The result is None if following the rule would not count as a right answer here either.
    """
    advice = decision.ranking.advice
    return (
        decision.broken_rule if advice.playbook and advice.cost(advice.playbook.move) < RIGHT_UNDER else None
    )


def fresh_puzzle(solution: Solution, theme: Subject, luck: Random) -> Puzzle:
    """Make a puzzle by letting rivals play new games, until one makes a mistake of the wanted kind.

    `theme` is a topic, such as straights, or a rule of thumb that the mistake must break.
    """
    if isinstance(theme, PlaybookRule):
        return _rule_puzzle(solution, theme, luck)
    for games in count():
        rivals = luck.sample(list(Rival), 2 if theme is PuzzleTheme.ENDGAME else 1)
        computers = [Computer(rival, luck.choice(_FALLIBLE)) for rival in rivals]
        game = _new_game(computers, solution, luck)
        seat = luck.randrange(len(computers))
        decisions = review_seat(game, solution, seat).decisions
        for decision in luck.sample(decisions, len(decisions)):
            if theme is PuzzleTheme.BOOSTS and decision.loss >= PUZZLE_LOSS and not decision.game.rolls_left:
                decision = _with_boosts(decision, luck.choice(_HANDS), solution)
            situation = Situation.in_game(solution, decision.game, None)
            decision = graded_for_goal(decision, situation)
            if decision.loss >= PUZZLE_LOSS and (decision.theme is theme or games >= _GAMES_FOR_A_THEME):
                return Puzzle.of(decision, situation, computers[seat])
    raise AssertionError("There is no last game.")


def _rule_puzzle(solution: Solution, rule: PlaybookRule, luck: Random) -> Puzzle:
    stand_in, games = None, 0
    while stand_in is None or games < _GAMES_FOR_A_BROKEN_RULE:
        # Only a strong rival ever keeps Chance to the end.
        level = luck.choice(_FALLIBLE) if games < _GAMES_FOR_A_BROKEN_RULE else Level.HARD
        computer, games = Computer(luck.choice(list(Rival)), level), games + 1
        moves = list(_new_game([computer], solution, luck).history())
        for game, move in luck.sample(moves, len(moves)):
            if game.dice and PLAYBOOK.choose(Sight(game.card).see(game.dice, game.rolls_left))[0] is rule:
                situation = Situation(solution, game.position, None)
                ranking = situation.ranking()
                if drilled_rule(decision := Decision.of(game, move, ranking)):
                    return Puzzle.of(decision, situation, computer)
                if stand_in is None and (tempting := ranking.temptation()):
                    decision = Decision.of(game, _move_of(tempting.box or tempting.dice, game), ranking)
                    if drilled_rule(decision):
                        stand_in = Puzzle.of(decision, situation, computer)._replace(was_made=False)
    return stand_in


def look_alike_puzzle(
    solution: Solution, rule: PlaybookRule, luck: Random, seen: Collection[type]
) -> Puzzle | None:
    """Make a trap puzzle, which seems to call for this rule of thumb but needs another move.

    It is taken from new games between rivals. `seen` has the kinds of trap that were already shown, which are
    used again only if no other turns up.
    """
    found = None
    for _game in range(_GAMES_FOR_A_LOOK_ALIKE):
        computer = Computer(luck.choice(list(Rival)), luck.choice(list(Level)[1:]))
        moves = list(_new_game([computer], solution, luck).history())
        for game, _move in luck.sample(moves, len(moves)):
            alike = look_alike(rule, game.card, game.dice, game.rolls_left) if game.dice else None
            if alike is None or (found and type(alike.difference) in seen):
                continue
            situation = Situation(solution, game.position, None)
            decision = Decision.of(game, _move_of(alike.tempting, game), situation.ranking())
            by_book = decision.ranking.advice.playbook
            if by_book and decision.loss >= PUZZLE_LOSS and not decision.ranking.advice.cost(by_book.move):
                found = Puzzle.of(decision, situation, computer)._replace(
                    was_made=False, difference=alike.difference
                )
                if type(alike.difference) not in seen:
                    return found
    return found


def _new_game(computers: Sequence[Computer], solution: Solution, luck: Random) -> Game:
    return played_by(computers, solution, f"puzzle-{luck.getrandbits(64):x}")


def _move_of(choice: Box | Dice, game: Game) -> Move:
    return Write(choice) if isinstance(choice, Box) else Roll(game.dice, positions_of(choice, game.dice))


def _with_boosts(decision: Decision, boosts: Boosts, solution: Solution) -> Decision:
    game = replace(decision.game, boosts=(boosts,))
    return Decision.of(game, decision.move, MoveRanking(solution.advise(game.position)))
