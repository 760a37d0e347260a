"""Prints the dice, moves and results of a game in line mode, the plain-text alternative to the
full screen.
"""

from datetime import date
from typing import TYPE_CHECKING

from pipparlor_core.career.league import day_table
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import DiceSource
from pipparlor_core.game.moves import Roll
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import Settings
from pipparlor_tui.plain.card import card_text, grid_text
from pipparlor_tui.plain.naming import ask_name_if_unnamed
from pipparlor_tui.plain.terminal import say
from pipparlor_tui.text import game as game_text
from pipparlor_tui.text.advice import endgame_words
from pipparlor_tui.text.cards import rules_title
from pipparlor_tui.text.challenge import (
    better_words,
    code_line,
    difference_words,
    message,
    opening_words,
    sent_turn_words,
)
from pipparlor_tui.text.daily import LEGEND, next_daily_words, par_words, turn_signs
from pipparlor_tui.text.game import marked_name, series_words, turn_of
from pipparlor_tui.text.language import (
    is_for_program,
    labelled,
    listed,
    sentences,
    shown_name,
    tr,
    tr_n,
    tr_prefixed,
    worded,
)
from pipparlor_tui.text.league import day_grid
from pipparlor_tui.text.race import standing_words
from pipparlor_tui.text.skill import accuracy_words
from pipparlor_tui.text.stars import new_star_words

if TYPE_CHECKING:
    from pipparlor_core.play.training.game_review import GameReview


def show_opening(match: Match, settings: Settings) -> None:
    setup = match.game.setup
    say(
        tr(
            "Pip Parlor: {mode_title}, {rules_title}. Type help for the commands.",
            mode_title=game_text.mode_title(setup),
            rules_title=tr("{card} rules", card=str(setup.rules))
            if is_for_program()
            else rules_title(setup.rules),
        )
    )
    if match.sent:
        say(opening_words(match.sent))
    elif len(setup.players) == 1:
        say(f"{game_text.best_words(match.tally)}.")
    else:
        names = (
            marked_name(name) if seat == match.scoreboard.own_seat else name
            for seat, name in enumerate(setup.names)
        )
        say(tr("Players: {names}.", names=listed(names)))
    if setup.has_real_dice:
        say(
            tr("Type the faces and a box, like 33356 threes, or a box and its points, like threes 9.")
            if setup.scorepad
            else tr("Type the faces that fall, like roll 33356, then keep 333 roll 35.")
        )
    show_position(match, settings)


def show_position(match: Match, settings: Settings) -> None:
    _show_turn(match, match.game, settings)
    if match.game.dice and match.is_my_move:
        show_dice(match.game, settings)


def show_steps(match: Match, settings: Settings) -> None:
    for step in match.take_steps():
        if text := game_text.written(step):
            card = step.after.cards[0]
            told = text, sent_turn_words(match, step.after), standing_words(card, match.runners)
            say("\n".join(filter(None, told)))
            if not (step.after.is_over or (step.after.dice and step.after.seat == step.before.seat)):
                _show_turn(match, step.after, settings)
        elif step.before.seat in match.record.own_seats:
            show_dice(step.after, settings)
        elif isinstance(move := step.after.moves[-1], Roll):
            name, held, dice = step.before.name, spaced(move.held_faces), spaced(move.dice)
            say(
                tr("{name} holds {held} and rolls: {dice}", name=name, held=held, dice=dice)
                if held
                else tr("{name} rolls: {dice}", name=name, dice=dice)
            )


def show_results(parlor: Parlor, match: Match) -> None:
    game, board, setup = match.game, match.scoreboard, match.game.setup
    if setup.has_code:
        ask_name_if_unnamed(parlor, parlor.tables.challenges.sender_name(match.record))
    lines = [
        card_text(match.scoreboard),
        game_text.forfeit_words(match.record),
        game_text.headline_words(match) if len(board.cards) == 1 else "",
        game_text.saving_warning(match) or game_text.counting_note(match),
    ]
    if (review := parlor.reviews.of_game(match.record, game, sent=match.sent)).is_rated:
        review.grade()
    if review.sent:
        lines += [better_words(review), difference_words(review)]
    elif review.is_rated:
        lines.append(accuracy_words(review.own_accuracy))
    if match.may_win_a_star:
        parlor.trainer.past_games.learn_stars(lambda share: None)
        if star := (progress := parlor.trainer.past_games.on(setup.rules)).new_star(match.record):
            lines.append(new_star_words(star, progress.stars()))
    if earned := match.earned:
        lines += [*map(": ".join, game_text.coin_items(earned, setup.rules)), game_text.coins_line(earned)]
    if setup.traits.once_a_day:
        day = review.daily_summary.day
        lines += [f"{turn_signs(review)} {worded(LEGEND)}", par_words(review)]
        lines.append(_day_table(parlor, day))
        lines.append(
            next_daily_words(parlor.tables.dailies.until_next()) if day == parlor.now().date() else ""
        )
    if setup.dice_source is DiceSource.SERVER:
        lines.append(game_text.dice_checked(game))
    lines.append(series_words(setup, match.series) if setup.series else "")
    lines.append(tr("Seed: {seed}", seed=setup.seed) if setup.seed else "")
    if setup.has_code:
        lines.append(_message(parlor, review))
    lines += [
        tr_prefixed("Final score: {name} {score}", name=name, score=card.total)
        for name, card in zip(board.names, board.cards, strict=True)
    ]
    if len(board.cards) > 1:
        lines.append(_ending(match))
    say("\n".join(filter(None, lines)))


def _day_table(parlor: Parlor, day: date) -> str:
    """Return the league's table for a day, or nothing if fewer than two have played."""
    if len((days := parlor.league.gather()).get(day, ())) < 2:
        return ""
    parlor.league.grade([day])
    return grid_text(day_grid(day_table(days, day)))


def _message(parlor: Parlor, review: "GameReview") -> str:
    """Return the message that the player can send to friends after a game.

    Its challenge code is always on a line of its own too, where programs look for it.
    """
    try:
        code = parlor.tables.challenges.code(review.record, review.game)
    except ParlorError as error:
        return worded(error)
    text = message(review, code, parlor.tables.dailies.streak(), parlor.settings.page)
    return text if text.endswith(code_line(code)) else f"{text}\n{code_line(code)}"


def _ending(match: Match) -> str:
    if match.winner is not None:
        return tr_prefixed("Winner: {name}", name=match.scoreboard.names[match.winner])
    return game_text.headline_words(match) if match.game.is_abandoned else tr_prefixed("Draw")


def _show_turn(match: Match, game: Game, settings: Settings) -> None:
    points = tr_n("{count} point", "{count} points", game.card.total)
    say(labelled(turn_of(game), f"{shown_name(game.name)}, {points}."))
    if settings.show_scores and game.seat in match.record.own_seats:
        for line in filter(None, endgame_words(match, game, wait=True)):
            say(line)


def show_dice(game: Game, settings: Settings) -> None:
    say(
        tr_prefixed(
            "Dice: {dice}", dice=spaced(tuple(sorted(game.dice)) if settings.sort_dice else game.dice)
        )
    )
    if game.joker_note:
        say(game.joker_note)
    if first_roll := game_text.first_roll_words(game):
        say(first_roll)
    name_of = str if is_for_program() else game.setup.rules.label
    boxes = ", ".join(f"{worded(name_of(box))} {points}" for box, points in game.legal_boxes.items())
    left = tr_n("{count} roll left.", "{count} rolls left.", game.rolls_left)
    say(sentences(left, tr("Open: {boxes}", boxes=boxes) if settings.show_scores else ""))
