from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual import on
from textual.widget import Widget

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Leave, Points, Write
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Step
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Correct, Play
from pipparlor_tui.screens.game.highlights import MatchHighlights
from pipparlor_tui.screens.game.last_turns import LastTurns, past_turns
from pipparlor_tui.screens.game.notes import notes
from pipparlor_tui.screens.game.outlook import Outlook
from pipparlor_tui.screens.game.rival_corner import RivalCorner, Speech
from pipparlor_tui.screens.game.rival_turn import RivalTurn
from pipparlor_tui.screens.game.typed_dice import TypedDice
from pipparlor_tui.screens.table.controls import ControlsView, TurnControls
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.screens.table.screen import TableScreen
from pipparlor_tui.text.challenge import sent_turn_words
from pipparlor_tui.text.game import (
    best_words,
    coins_words,
    counting_words,
    game_title,
    series_words,
    turn_of,
    whose_turn_words,
)
from pipparlor_tui.text.language import labelled, sentences, tr
from pipparlor_tui.text.stars import star_title
from pipparlor_tui.widgets.chance_gauge import ChanceGauge
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView
from pipparlor_tui.widgets.title_bar import Titles

if TYPE_CHECKING:
    from pipparlor_core.play.online.session import OnlineSession
    from pipparlor_tui.screens.game.online import OnlineTable

_NOTE_LINES = 6
_CLOCK_SECONDS = 0.5


class GameScreen(TableScreen):
    """The screen on which a game is played, with advice and any computer or Online opponent."""

    BINDINGS = [
        bind("h", "hint", "Hint"),
        bind("h", "refuse_hint"),
        bind("a", "follow_hint"),
        bind("u", "take_back"),
        bind("v", "leave_game"),
        bind("s", "toggle_scores"),
    ]

    def __init__(self, parlor: Parlor, match: Match, session: "OnlineSession | None" = None) -> None:
        self.match, self._highlights = match, MatchHighlights(match, parlor)
        self._typed_dice = (
            TypedDice(match, self._ask_points, self._ask_which_roll)
            if match.game.setup.has_real_dice
            else None
        )
        super().__init__(parlor, MoveInput(match, self._highlights, self._typed_dice))
        if match.game.setup.scorepad and match.game.setup.traits.open_seats:  # other tables have a button
            add_keys(self, [bind("v", "leave_game", "Leave")])
        self._online: OnlineTable | None = None
        if session:
            from pipparlor_tui.screens.game import online  # Only an Online game needs the network's code.

            self._online = online.OnlineTable(self, session)
        if match.record.is_counted_daily:
            parlor.league.find_runners(match)
        self._coins = parlor.profile.known_coins()
        self._outlook, self._gauge = Outlook(self._highlights), ChanceGauge(())
        self._last_turns = LastTurns((match.game.setup, (), []))
        self._rival: RivalTurn | None = None
        self._corner: RivalCorner | None = None
        if opponent := match.opponent:
            self._rival = RivalTurn(self, match, opponent, parlor.settings.pace, self.take_news)
            self._corner = RivalCorner(Speech(opponent.computer, ""))

    def felt(self) -> Iterable[Widget]:
        return *super().felt(), self._gauge, self._last_turns, *filter(None, [self._corner])

    def fit_felt(self, sizes: Layout) -> None:
        super().fit_felt(sizes)
        self._gauge.styles.margin = (0, 0, 1, 0)
        self._last_turns.display = sizes.is_roomy
        self._notepad.styles.height = (
            _NOTE_LINES + (0 if self._is_crowded else sizes.air) if sizes.is_roomy else None
        )
        if self._is_crowded:
            self._banner.styles.margin = (1, 0, sizes.air, 0)
        if self._corner:
            self._corner.scale, self._corner.styles.margin = min(4, sizes.pitch), (0, 0, 1, 0)
        self.show_turn()

    @property
    def _is_crowded(self) -> bool:
        """Whether the list of last turns has to share a medium-sized window with a rival's portrait."""
        return self._corner is not None and self.sizes.pitch == 1

    def whose_turn(self) -> str:
        if self._online:
            return self._online.whose_turn()
        name = self.match.game.name
        return whose_turn_words(name, is_yours=name == DEFAULT_NAME and self.match.is_my_move)

    def titles(self) -> Titles:
        game = self.match.game
        status = best_words(self.match.tally) if len(game.cards) == 1 else turn_of(game)
        status = tr("Against {name}", name=sent.name) if (sent := self.match.sent) else status
        if not self.match.knows_best:
            return Titles(game_title(game.setup), counting_words(self.parlor.profile.counting_percent))
        if self._coins is None:
            self._coins = self.parlor.profile.known_coins()
        if star := self.match.star:
            return Titles(star_title(star), status)
        if series := series_words(game.setup, self.match.series):
            return Titles(series, status)
        if game.setup.practice:
            return Titles(game_title(game.setup), status)
        return Titles(game_title(game.setup), f"{status}   {coins_words(self._coins)}")

    def notes(self) -> list[Note]:
        if slip := self.match.latest_slip():
            self.match.save_as_told(slip)
        usual = notes(
            self.turn, self._highlights, slip, guided=not (self.refusal or self.match.game.setup.scorepad)
        )
        return self._online.notes(usual) if self._online else usual

    def controls(self) -> ControlsView:
        if not self.match.game.setup.allows_help:
            return super().controls()
        return (
            super()
            .controls()
            ._replace(
                take_back="ready"
                if self.match.can_take_back
                else "absent"
                if self.match.game.setup.boosts
                else "idle",
                leave="ready" if self.match.game.setup.traits.open_seats else "absent",
            )
        )

    def card_view(self) -> CardView:
        return super().card_view()._replace(bonus_chance=self._outlook.bonus_chance)

    def show_step(self, step: Step) -> None:
        super().show_step(step)
        if self.match.sent and self.turn.news:
            self.turn.news += f" {sent_turn_words(self.match, step.after)}"
        if self._rival:
            self._rival.hear(step)

    def take_news(self) -> None:
        super().take_news()
        if self._online:
            self._online.take_news()
        if self.match.is_over:
            self.go(Play(self.match))
        elif self._rival and self.is_active:
            self._rival.keep_going()

    def show_turn(self) -> None:
        self._outlook.update(dice_landed=not self.effects.tumbling)
        self._gauge.view = self._outlook.readings(roomy=self.sizes.is_roomy and not self._is_crowded)
        if self.sizes.is_roomy and self._last_turns.view[1] != (game := self.match.game).cards:
            self._last_turns.view = (game.setup, game.cards, past_turns(game))
        super().show_turn()
        if self._corner and self._rival:
            self._corner.view = Speech(self._rival.speaker, self._rival.words)
            has_room = bool(self.sizes.air) or not self._highlights.wants_hint
            self._corner.display = has_room and self._rival.is_in_view

    def on_mount(self) -> None:
        self.match.coach.prepare()
        if self._online:
            self.set_interval(_CLOCK_SECONDS, self.take_news)

    def on_unmount(self) -> None:
        self.match.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hint" or (self.match.coach.allowed and not self.turn.entry.awaits_faces)

    @on(TurnControls.TakeBackPressed)
    def action_take_back(self) -> None:
        self.obey(self._take_back)

    def action_erase(self) -> None:
        from pipparlor_tui.screens.common.confirm import Answer, Question

        if not self._typed_dice:
            return
        erase, game = partial(self.obey, partial(self._typed_dice.erase, self._take_back)), self.match.game
        if self._typed_dice.would_erase_anothers_box:
            last = next(iter(past_turns(game)), None) if isinstance(game.moves[-1], Points | Write) else None
            title = (
                tr(
                    "Take back {name}'s {box}?",
                    name=game.setup.names[last.seat],
                    box=game.setup.rules.label(last.box),
                )
                if last
                else tr("Take back the last step?")
            )
            answers = (Answer("u", tr("Take back"), erase),)
            self.ask(Question(title, tr("There is no digit left to erase."), tr("Keep it"), answers))
        else:
            erase()

    def _take_back(self) -> None:
        self.match.take_back()
        self.turn.drop()
        self.turn.news = tr("Taken back.")

    def _ask_points(self, box: Box) -> None:
        from pipparlor_tui.screens.common.points import PointsDialog, PointsQuestion

        def enter(answer: object) -> None:
            if isinstance(answer, Points):
                self.obey(partial(self.match.enter_points, answer))

        game = self.match.game
        extra = False if game.card.next_extra and game.setup.rules.points_with_extra_five(box) else None
        self.app.push_screen(
            PointsDialog(
                PointsQuestion(labelled(game.name, game.setup.rules.label(box)), game.setup.rules, box, extra)
            ),
            enter,
        )

    def _ask_which_roll(self, box: Box) -> None:
        from pipparlor_tui.screens.common.confirm import Answer, Question

        game = self.match.game
        first, later = (
            partial(self.obey, partial(self.match.make, Write(box, each))) for each in (True, False)
        )
        answers = (
            Answer("enter", tr("No: {points}", points=game.legal_boxes[box]), later),
            Answer("f", tr("Yes: {points}", points=game.as_first_roll().legal_boxes[box]), first),
        )
        title = labelled(game.name, game.setup.rules.label(box))
        self.ask(Question(title, tr("Was it made on the first roll?"), tr("Cancel"), answers))

    def action_correct(self) -> None:
        if any(card.turns_played for card in self.match.game.cards):
            self.go(Correct(self.match))
        else:
            self.action_refuse(tr("No box has been written yet."))

    @on(TurnControls.LeavePressed)
    def action_leave_game(self) -> None:
        self.obey(partial(self._ask_about_leaving, self.match.game.seat))

    def _ask_about_leaving(self, seat: int) -> None:
        from pipparlor_tui.screens.common.confirm import Answer, Question

        game = self.match.game
        detail = tr("That ends the game.") if game.play(Leave(seat)).is_over else tr("The rest play on.")
        people = [each for each in game.seats_in if self.match.is_mine(each)]
        another = partial(self._ask_about_leaving, people[(people.index(seat) + 1) % len(people)])
        answers = (
            Answer("v", tr("Leave"), partial(self.obey, partial(self.match.leave, seat))),
            Answer("s", tr("Someone else"), another),
        )
        title = tr("Is {name} leaving?", name=game.setup.names[seat])
        self.ask(
            Question(
                title, sentences(tr("Their card can't win."), detail), tr("Stay"), answers[: len(people)]
            )
        )

    def action_hint(self) -> None:
        from pipparlor_tui.screens.common.confirm import Answer, Question

        hint, star = partial(self.obey, self._highlights.hint), self.match.star
        if star and star.is_unaided and self.match.is_my_move and self.match.game.dice:
            detail = tr("It takes a win with no hints. You can play for it again next game.")
            self.ask(
                Question(
                    tr("Give up this game's star?"),
                    detail,
                    tr("Play on"),
                    (Answer("y", tr("Show the hint"), hint),),
                )
            )
        else:
            hint()

    action_refuse_hint = action_hint  # When H isn't in the footer, it still says why there is no hint.

    def action_toggle_scores(self) -> None:
        self.obey(self._toggle_scores)

    def _toggle_scores(self) -> None:
        self.parlor.profile.change_settings(show_scores=not self._highlights.shows_scores)
        self.turn.news = (
            tr("Show scores is on.") if self._highlights.shows_scores else tr("Show scores is off.")
        )

    def action_quit(self) -> None:
        self._online.ask_before(self.app.exit) if self._online else self.app.exit()

    def leave(self) -> None:
        if self._rival:
            self._rival.stop()
        self._online.ask_before(self.back) if self._online else self.back()

    def swallows_input(self) -> bool:
        """Skip to the end of a rival's turn, and return whether there was one.

        The key that skips it then does nothing more.
        """
        if self._rival is None or not self.match.game.computer_to_move:
            return False
        self._rival.skip()
        self.effects.finish()
        self.show_turn()
        return True

    def headline(self) -> Span:
        game = self.match.game
        if len(game.cards) > 1:
            return Span(f"▶ {self.whose_turn()} ◀", bold("dark", seat_colour(game.setup, game.seat)))
        return Span(turn_of(game), bold("chalk", "well"))
