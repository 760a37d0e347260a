"""A game in play: its holds, who moves next, and saving after every step."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.career.settlement import Settlement
from pipparlor_core.career.stars import Star
from pipparlor_core.career.totals import Tally
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.copies import dated
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import COUNTING_BOXES
from pipparlor_core.game.modes import DiceSource
from pipparlor_core.game.moves import Fix, Leave, Nudge, Points, Roll, Write
from pipparlor_core.game.record import Record
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.series import Series
from pipparlor_core.play.table.mover import Destination, Mover, Step
from pipparlor_core.play.table.opponent import Opponent
from pipparlor_core.play.table.outcome import Outcome, outcome_of
from pipparlor_core.play.table.series import series_before
from pipparlor_core.store.settings import Glow
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.career.race import Runner
    from pipparlor_core.coach.review import Decision
    from pipparlor_core.game.challenge import Challenge

GAMES_WITH_MARKS_EXPLAINED = 3


class Match(Mover):
    """A game in play at this computer. It wraps an immutable `Game`, and saves it after every hold and move.

    A front end gets one from `Parlor.tables`, and sends it the player's commands:

    >>> from tempfile import TemporaryDirectory
    >>> from pathlib import Path
    >>> from pipparlor_core.folders import Folders
    >>> from pipparlor_core.game.boxes import Box
    >>> from pipparlor_core.game.rules import PARLOR
    >>> from pipparlor_core.play.parlor import Parlor
    >>> with TemporaryDirectory() as home:
    ...     parlor = Parlor(Folders.under(Path(home)))
    ...     match = parlor.tables.solo("Ann", PARLOR, boosts=False, seed="demo")
    ...     match.roll(held=())
    ...     match.write(Box.LARGE_STRAIGHT)
    ...     print(parlor.unfinished.waiting()[0].game.card.total)
    ...     parlor.close()
    40
    """

    def __init__(
        self,
        record: Record,
        store: Store,
        solutions: Solutions,
        destination: Destination | None = None,
    ) -> None:
        super().__init__(record.replay(), destination or Destination())
        if not record.moves and record.unaided is UNSET:
            record = replace(record, unaided=True)
        self.record, self._held = record, record.held
        self._store = store
        if not self.is_over:
            store.unfinished.claim(record.id)
        self._totals = store.counter.checked_totals()
        from pipparlor_core.play.table.coach import Coach  # The menu opens sooner without it.
        from pipparlor_core.play.table.slips import Slips

        self.coach = Coach(solutions, record.setup, self._best, self._note_help)
        self._slips = Slips(solutions, record.setup, self._best)
        self._decided: Step | None = None
        """The latest move that a person chose."""
        computers = {seat: each.computer for seat, each in enumerate(record.setup.players) if each.computer}
        self.opponents = {
            seat: Opponent(solutions, record.setup.rules, each) for seat, each in computers.items()
        }
        self.settlement: Settlement | None = None
        """The coins that the game paid, and whether it set a new best.

        It is None until the game is over and all earlier games have been added to the totals.
        """
        self._series_before = series_before(record.setup, store.finished)
        self._hinted: set[Game] = set()
        self.is_reopened = False
        """Whether the game was already finished, and its coins paid, when it was opened."""
        self.sent: Challenge | None = None
        """In a challenge, this is the friend's game on the same dice."""
        self.runners: list[Runner] = []
        """The group's finished games of this Daily, which a front end gets from the league."""
        if sent := record.challenge():
            self.stand_beside(sent)

    def stand_beside(self, sent: "Challenge") -> None:
        self.sent = sent.apart_from(self.game)

    @property
    def scoreboard(self) -> Scoreboard:
        return self.sent.beside(self.game) if self.sent else Scoreboard(self.game, own_seat=self.record.seat)

    def points_to_pass(self, game: Game) -> int | None:
        """In the last turns of a challenge, return the points that are still needed to beat the
        friend's score.
        """
        if self.sent is None or len(game.card.open_boxes) > COUNTING_BOXES:
            return None
        return max(0, self.sent.score + 1 - game.card.total)

    @property
    def opponent(self) -> Opponent | None:
        """The computer rival whose turn it is, or else the first rival in the game, or None if
        there is none.
        """
        return self.opponents.get(self.game.seat) or next(iter(self.opponents.values()), None)

    @property
    def knows_best(self) -> bool:
        """Whether the person's best score is known.

        It isn't while their finished games are being added up.
        """
        self._totals = self._totals or self._store.counter.known_totals()
        return self._totals is not None

    @property
    def tally(self) -> Tally | None:
        """The person's count, average and best in this kind of game, as they stood before this game."""
        return self._totals.tally_for(self.record.setup) if self.knows_best and self._totals else None

    @property
    def explains_marks(self) -> bool:
        """Whether the person is new enough that a sentence should explain the suggested box at every roll."""
        totals = self._totals
        return totals is not None and totals.games + totals.practice_games < GAMES_WITH_MARKS_EXPLAINED

    def _best(self) -> int | None:
        return self.tally.best if self.tally else None

    def settle(self) -> None:
        """Pay the coins of a finished game, if that had to wait while the player's earlier games were being
        counted.
        """
        if self.settlement is None and self.is_over:
            self.settlement = self._store.unfinished.settle(self.record, self.game)

    @property
    def earned(self) -> Settlement | None:
        """The coins that the game paid when it ended just now.

        It is None if it pays none, or is an old game reopened.
        """
        has_paid = (
            self.is_saved
            and self.game.setup.rules.is_built_in
            and not (self.game.setup.practice or self.is_reopened)
        )
        return self.settlement if has_paid else None

    @property
    def may_win_a_star(self) -> bool:
        setup = self.game.setup
        return (
            bool(setup.computer)
            and setup.rules.is_built_in
            and not setup.practice
            and self.outcome.kind == "won"
        )

    @property
    def chosen_hold(self) -> Dice | None:
        """The faces that the player is holding, or None if they haven't changed the holds since the last
        roll.
        """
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
        return not self.is_over and self.is_mine(self.game.seat)

    @property
    def winner(self) -> int | None:
        return self.scoreboard.winner if self.sent else self.record.winner(self.game)

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.record, self.scoreboard, self.winner, self.settlement)

    @property
    def series(self) -> Series | None:
        """The wins so far in this run of rematches, including this game once it is over.

        It is None for one player.
        """
        is_counted = self.is_over and len(self.game.cards) > 1
        return self.record.series_after(self.game, self._series_before) if is_counted else self._series_before

    @property
    def can_take_back(self) -> bool:
        return self.game.take_back_point not in (None, self.record.slip_at)

    def is_mine(self, seat: int) -> bool:
        return seat in self.record.own_seats

    def typed_roll(self, held: Collection[int], faces: Dice, write: Write | None = None) -> None:
        """Enter the faces of a roll of real dice.

        With `write`, also write a box, and if either is illegal, do neither. When the game only keeps score,
        new faces replace those typed before, and don't count as another roll.
        """
        if self.game.setup.dice_source is DiceSource.SERVER:
            raise IllegalMoveError("The server rolls the dice of an Online game.")
        retyped = self.game.setup.scorepad and self.game.dice and not held
        start = self._without_faces() if retyped else self.game
        rolled = start.typed_roll(held, faces)
        games = [rolled, rolled.play(write)] if write else [rolled]
        self.game = start
        for game in games:
            self.advance(game)

    def enter_points(self, entry: Points) -> None:
        """Enter a whole turn on a scorepad by its points.

        Any faces that were typed for the turn are dropped.
        """
        start = self._without_faces() if self.game.dice and self.game.setup.scorepad else self.game
        after = start.play(entry)
        self.game = start
        self.advance(after)

    def _without_faces(self) -> Game:
        moves = self.game.moves
        at = max(index for index, move in enumerate(moves) if isinstance(move, Roll))
        return Game.replay(self.game.setup, moves[:at] + moves[at + 1 :])

    def leave(self, seat: int) -> None:
        self.advance(self.game.play(Leave(seat)))

    def correct(self, fix: Fix) -> None:
        after = self.game.play(dated(fix, self.game, self._store.now()))
        waits = not self.is_saved or self._store.unfinished.holds(self.record.id)
        if self.is_over and (self._store.finished.has(self.record.id) or not waits):
            self.record, after = self._store.counter.correct(self.record.id, fix)
            super().advance(after)
        else:
            self.advance(after)

    def step_computer(self) -> None:
        """Let the rival take one visible step: set its holds, roll, or write a box."""
        assert self.opponent and self.game.computer_to_move
        after = self.opponent.step(self.game)
        move = after.moves[-1]
        if isinstance(move, Roll) and move.held != self.held:
            self.save(held=move.held)
        else:
            self.advance(after)

    def finish_computer_turn(self) -> None:
        while self.opponent and self.game.computer_to_move:
            self.advance(self.opponent.step(self.game))

    @property
    def has_coach(self) -> bool:
        """Whether the game may show the solver's advice without the player asking for a hint."""
        return self.coach.allowed and not self.is_glow_off

    @property
    def is_glow_off(self) -> bool:
        return self._is_silenced or self._store.settings.current.glow in (Glow.OFF, Glow.AFTER)

    @property
    def _is_silenced(self) -> bool:
        """Whether this game never highlights a suggested box, whatever the settings say.

        That is so if the player turned advice off for this game, and when it only keeps score for several
        people's real dice.
        """
        return bool(self.record.no_coach or (self.game.setup.scorepad and len(self.game.cards) > 1))

    def latest_slip(self, *, wait: bool = False) -> "Decision | None":
        """Return the player's last move if it was a big mistake, and their setting asks to be told after
        those.
        """
        step, is_wanted = self._decided, self._store.settings.current.glow is Glow.AFTER
        if step is None or not (is_wanted and self.coach.allowed) or self._is_silenced:
            return None
        return self._slips.slip_in(step.before, step.after.moves[-1], wait=wait)

    def save_as_told(self, slip: "Decision") -> None:
        """Record that the player has been shown a better move than the box that they wrote, so that they
        can't undo it.
        """
        move_number = len(slip.game.moves)
        if slip.played.box and self.record.slip_at != move_number and not self.is_over:
            self.save(slip_at=move_number)

    @property
    def star(self) -> Star | None:
        """The award for beating a rival that the player is trying for in this game, while it can still be
        won.
        """
        computer, number = self.game.setup.computer, self.record.star
        star = Star(computer, number) if computer and number else None
        return star if star and (self.record.is_unaided or not star.is_unaided) else None

    def play_for(self, star: Star) -> None:
        """Note that the player is trying for this award against the rival.

        That is saved with the next move.
        """
        self.record = replace(self.record, star=star.number)
        if star.is_unaided and self._store.settings.current.glow is not Glow.AFTER:
            self.dismiss_coach()

    def dismiss_coach(self) -> None:
        """Turn the coach off for this game only. That is saved with the next move."""
        self.record = replace(self.record, no_coach=True)

    def keep_name(self) -> None:
        """Keep the name that was typed for this game in its challenge code, even if the person is renamed
        later.
        """
        self.record = replace(self.record, keeps_name=True)

    def _note_help(self) -> None:
        if self.record.unaided and not self.is_over:
            self.record = replace(self.record, unaided=False)
            if self.game.moves:
                self.save()

    def count_hint(self) -> None:
        """Record that a hint was asked for. Asking again in the same position counts only once."""
        if not self.coach.allowed:
            raise IllegalMoveError("This game has no hints. The review comes after.")
        self.game.check_rolled()
        if self.game not in self._hinted:
            self._hinted.add(self.game)
            self.save(hints=self.record.hints + 1, unaided=False)

    def take_back(self) -> None:
        if self.game.take_back_point == self.record.slip_at:
            raise IllegalMoveError("The coach has named a better move, so that one stands.")
        moves, self.game, self._decided = self.game.moves, self.game.take_back(), None
        move = moves[len(self.game.moves)]
        self.save(held=move.held if isinstance(move, Roll) else self.record.held_at_write, held_at_write=())

    def close(self) -> None:
        self.coach.stop()
        if (
            self.game.setup.has_real_dice
            and not self.game.moves
            and self._store.unfinished.holds(self.record.id)
        ):
            self._store.unfinished.delete(self.record.id)  # Its only roll was taken back.
        self._store.unfinished.close(self.record.id)
        self._store.settings.flush()

    def set_held(self, held: tuple[int, ...]) -> None:
        self.save(held=held)

    def advance(self, game: Game) -> None:
        held_at_write = self.held if self.is_my_move else self.record.held_at_write
        if self.is_my_move and self.game.dice and isinstance(game.moves[-1], Roll | Nudge | Write):
            self._decided = Step(self.game, game)
        super().advance(game)
        self.save(held=self.held, held_at_write=held_at_write)

    def save(self, **changes: object) -> None:
        """Save the moves so far, together with these changes to the record."""
        self.record = replace(self.record, moves=self.game.moves, played=self._store.now(), **changes)
        self._held = self.record.held
        self.settlement = self._store.unfinished.save(self.record, self.game)
