from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Nudge, Roll, Write
from pipparlor_core.game.rules import as_json, from_json
from pipparlor_core.game.scoreboard import Scoreboard
from tests.helpers import BOTH, BOXES, card_of, new_game, random_step, seed_with

games = st.builds(
    lambda players, rules, seed, boosts: new_game(players, rules, str(seed), boosts and players == 1),
    st.sampled_from([1, 1, 2, 3, 4]),
    st.sampled_from(BOTH),
    st.integers(),
    st.booleans(),
)
randoms = st.integers().map(Random)


def states(game, rng):
    yield game
    while not game.is_over:
        game = random_step(game, rng)
        yield game


@given(games, randoms)
def test_every_game_ends_after_thirteen_turns_a_player(game, rng):
    *_, last = states(game, rng)
    assert sum(isinstance(move, Write) for move in last.moves) == 13 * len(last.cards)
    assert all(card.is_full for card in last.cards)


@given(games, randoms)
def test_a_saved_game_reloads_equal_at_every_step(game, rng):
    for state in states(game, rng):
        stored = msgspec.json.encode((state.setup, state.moves), enc_hook=as_json)
        assert (
            Game.replay(
                *msgspec.json.decode(stored, type=tuple[type(game.setup), list[Move]], dec_hook=from_json)
            )
            == state
        )


@given(games, randoms)
def test_a_refused_move_changes_nothing(game, rng):
    for state in states(game, rng):
        before = msgspec.json.encode(state, enc_hook=as_json)
        filled = [Write(box) for box in BOXES if state.card[box] is not None]
        for move in [
            Roll(state.dice, (0, 1, 2, 3, 4)),
            Roll((9,) * 5),
            Nudge(5, 1),
            Nudge(0, 7),
            *filled[:1],
        ]:
            with pytest.raises(IllegalMoveError):
                state.play(move)
        assert msgspec.json.encode(state, enc_hook=as_json) == before


@given(games, randoms)
def test_take_back_restores_the_exact_state(game, rng):
    previous = None
    for state in states(game, rng):
        if state.moves and not state.dice and not state.is_over:
            assert state.take_back() == previous
        else:
            with pytest.raises(IllegalMoveError):
                state.take_back()
        previous = state


def test_take_back_returns_the_bonus_for_an_extra_five():
    game = new_game(seed=seed_with(lambda dice: len(set(dice)) == 1), boosts=True).roll()
    game = game.play(Write(Box.FIVE_KIND))
    while True:
        game = game.roll()
        for _ in range(2):
            face = max(game.dice, key=game.dice.count)
            game = game.roll([p for p in range(5) if game.dice[p] == face][:4])
        odd = [p for p in range(5) if game.dice[p] != face]
        if len(odd) == 1:
            break
        game = game.play(Write(game.richest_box))
    joker = game.play(Nudge(odd[0], face))
    written = joker.play(Write(joker.richest_box))
    assert written.card.extra_points == joker.card.extra_points + 100
    assert written.take_back() == joker


def test_equal_totals_are_a_draw():
    full = card_of(dict.fromkeys(BOXES, 5))
    assert Scoreboard(replace(new_game(2), cards=(full, full))).winner is None
    assert Scoreboard(replace(new_game(2), cards=(full, full.write(Box.CHANCE, 6)))).winner == 1


def test_the_extra_roll_is_a_fourth_roll_once_a_game():
    game = new_game(boosts=True).roll()
    with pytest.raises(IllegalMoveError, match="three rolls are used"):
        game.roll(extra=True)
    game = game.roll().roll()
    with pytest.raises(IllegalMoveError, match="No rolls left"):
        game.roll()
    with pytest.raises(IllegalMoveError, match="already spent"):
        game.roll(extra=True).roll(extra=True)


def test_a_nudge_turns_one_die_and_uses_no_roll():
    game = new_game(boosts=True).roll().play(Nudge(1, 6))
    assert (game.dice, game.rolls_left) == ((3, 6, 5, 1, 4), 2)
    with pytest.raises(IllegalMoveError, match="already spent"):
        game.play(Nudge(0, 1))
    with pytest.raises(IllegalMoveError, match="no boosts"):
        new_game().roll().play(Nudge(0, 1))
