"""A game in play: its holds, who moves next, and saving after every step."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.career.settlement import Settlement
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Nudge, Roll, Write
from pipparlor_core.game.record import Record
from pipparlor_core.play.opponent import Opponent
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.pool import AdvisorPool

Clock = Callable[[], datetime]


class Step(NamedTuple):
    """One move, as the game before it and the game after."""

    before: Game
    after: Game


class Match:
    def __init__(self, record: Record, store: Store, supply: AdvisorPool, now: Clock) -> None:
        self.record = record
        self.game = record.replay()
        self.tally = store.finished.totals().tally_for(record.setup)
        """The scores to beat, as they stood when the match opened."""
        from pipparlor_core.play.coach import Coach  # the menu opens sooner without it

        self.coach = Coach(supply, record.setup, self.tally.best if self.tally else None)
        computer = record.setup.computer
        self.opponent = Opponent(supply, record.setup.rules, computer) if computer else None
        self.settlement: Settlement | None = None
        self._store = store
        self._now = now
        self._steps: list[Step] = []
        self._hinted: set[Game] = set()

    @property
    def held(self) -> tuple[int, ...]:
        return self.record.held

    @property
    def chosen_hold(self) -> Dice | None:
        """The faces held, unless they are only left over from the last roll."""
        rolls = (move for move in reversed(self.game.moves) if isinstance(move, Roll))
        if not self.held or self.held == next((roll.held for roll in rolls), ()):
            return None
        return tuple(self.game.dice[position] for position in self.held)

    @property
    def is_over(self) -> bool:
        return self.record.ends(self.game)

    @property
    def is_saved(self) -> bool:
        return self._store.unfinished.is_saved(self.record.id)

    @property
    def is_my_move(self) -> bool:
        """Whether a person at this keyboard is to move."""
        return not self.is_over and self.game.seat in self.record.own_seats

    @property
    def winner(self) -> int | None:
        return self.record.winner(self.game)

    @property
    def can_take_back(self) -> bool:
        return self.game.take_back_point is not None

    def take_steps(self) -> list[Step]:
        """The moves made since the last call, for a front end to show."""
        steps, self._steps = self._steps, []
        return steps

    def toggle_hold(self, die: int) -> None:
        game = self.game
        self.check_my_move()
        game.check_rolled()
        if not game.rolls_left and not game.boosts[game.seat].extra_roll:
            raise IllegalMoveError("No rolls left, so holding changes nothing: write a box.")
        self._save(held=tuple(sorted({*self.held} ^ {die})))

    def roll(self, held: Collection[int], *, extra: bool = False) -> None:
        self.check_my_move()
        self._advance(self.game.roll(held, extra=extra))

    def nudge(self, die: int, face: int) -> None:
        self.check_my_move()
        self._advance(self.game.play(Nudge(die, face)))

    def write(self, box: Box) -> None:
        self.check_my_move()
        self._advance(self.game.play(Write(box)))

    def step_computer(self) -> None:
        """One thing that the computer is seen to do: set its holds, roll, or write."""
        assert self.opponent and self.game.computer_to_move
        after = self.opponent.step(self.game)
        move = after.moves[-1]
        if isinstance(move, Roll) and move.held != self.held:
            self._save(held=move.held)
        else:
            self._advance(after)

    def finish_computer_turn(self) -> None:
        while self.opponent and self.game.computer_to_move:
            self._advance(self.opponent.step(self.game))

    def count_hint(self) -> None:
        """Asking again in the same position is the same hint."""
        if not self.coach.allowed:
            raise IllegalMoveError(
                f"{self.game.setup.mode.title()} games have no hints. The review comes after."
            )
        self.game.check_rolled()
        if self.game not in self._hinted:
            self._hinted.add(self.game)
            self._save(hints=self.record.hints + 1)

    def resign(self) -> None:
        raise IllegalMoveError("Only an Online game can be resigned. This one is saved when you quit.")

    def take_back(self) -> None:
        self.game = self.game.take_back()
        self._save(held=self.record.held_at_write, held_at_write=())

    def close(self) -> None:
        self.coach.stop()
        self._store.unfinished.close(self.record.id)
        self._store.settings.flush()

    def check_my_move(self) -> None:
        if not self.is_my_move and not self.game.is_over:
            raise IllegalMoveError(f"It is {self.game.name}'s turn.")

    def _advance(self, game: Game) -> None:
        move, by_person = game.moves[-1], self.is_my_move
        held = move.held if isinstance(move, Roll) else () if isinstance(move, Write) else self.held
        held_at_write = self.held if by_person else self.record.held_at_write
        self._steps.append(Step(self.game, game))
        self.game = game
        self._save(held=held, held_at_write=held_at_write)

    def _save(self, **changes: object) -> None:
        self.record = replace(self.record, moves=self.game.moves, played=self._now(), **changes)
        self.settlement = self._store.unfinished.save(self.record, self.game)
