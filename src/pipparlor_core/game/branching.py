"""Starts a new game from a position in another game."""

from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.names import same_name
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.game.start import Start

_STAND_IN = Computer(Rival.NOVA, Level.HARD)


def branch(game: Game, seed: str) -> Setup:
    """Return the set-up of a practice game that goes on from this position with new dice.

    Players who had left are dropped, and a rival replaces an Online opponent.
    """
    setup, seats = game.setup, game.seats_in
    players = [setup.players[seat] for seat in seats]
    mode = Mode.SOLO if len(players) == 1 else setup.mode
    if mode is Mode.ONLINE:
        name = "Rival" if same_name(players[game.seat].name, _STAND_IN.rival) else _STAND_IN.rival.title()
        mode, players[1 - game.seat] = Mode.RIVAL, Player(name, _STAND_IN)
    start = Start(
        tuple(game.cards[seat] for seat in seats),
        tuple(game.boosts[seat] for seat in seats),
        game.dice,
        game.rolls_used,
        _has_forfeited_first_roll(game),
    )
    return Setup(mode, tuple(players), setup.rules, seed, setup.boosts, practice=True, start=start)


def as_solo_game(game: Game) -> Game:
    """Return a one-player game that starts from the current player's card and dice in this game."""
    boosts = game.boosts[game.seat]
    has_boosts = bool(boosts) or game.rolls_used > ROLLS_A_TURN
    start = Start((game.card,), (boosts,), game.dice, game.rolls_used, _has_forfeited_first_roll(game))
    players, rules = (Player(game.name),), game.setup.rules
    return Game.start(Setup(Mode.SOLO, players, rules, "alone", has_boosts, practice=True, start=start))


def _has_forfeited_first_roll(game: Game) -> bool:
    return game.setup.rules.pays_first_roll and game.rolls_used == 1 and not game.is_first_roll
