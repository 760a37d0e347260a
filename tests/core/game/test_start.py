from random import Random

import pytest
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import DiceSource, Mode
from pipparlor_core.game.moves import Roll
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from tests.helpers import CLASSIC, card_of, new_game, random_step

ANN, BOB, NONE = Player("Ann"), Player("Bob"), Boosts()
DICE = (1, 2, 3, 4, 6)


@pytest.mark.parametrize(("players", "rules"), [(1, PARLOR), (3, CLASSIC)])
def test_every_position_of_a_game_is_a_start_that_plays_on_alike(players, rules):
    game, rng = new_game(players, rules, boosts=players == 1), Random(1)
    while not game.is_over:
        start = Start(game.cards, game.boosts, game.dice, game.rolls_used)
        twin = Game.start(replace(game.setup, practice=True, start=start))
        game = random_step(game, rng)
        twin = twin.play(game.moves[-1])
        assert (twin.cards, twin.seat, twin.position) == (game.cards, game.seat, game.position)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (((card_of({"fours": 7}),), (NONE,)), "fours=7"),
        (((Card((None,) * 12),), (NONE,)), "13 boxes"),
        (((Card(extra_points=100),), (NONE,)), "only with points"),
        (((replace(card_of({"five-kind": 50, "ones": 2}), extra_points=100),), (NONE,)), "too few boxes"),
        (((replace(card_of({"five-kind": 50, "ones": 5}), extra_points=50),), (NONE,)), "pays 100"),
        (((Card(), card_of({"ones": 1})), (NONE, NONE)), "out of turn"),
        (((card_of({"ones": 1, "twos": 2}), Card()), (NONE, NONE)), "out of turn"),
        (((Card(),), ()), "each seat"),
        (((Card(),), (NONE,), (7,) * 5, 1), "1 to 6"),
        (((Card(),), (NONE,), DICE, 0), "rolls used"),
        (((Card(),), (NONE,), (), 1), "rolls used"),
        (((Card(),), (Boosts(extra_roll=True),), DICE, 4), "rolls used"),
    ],
)
def test_a_position_that_no_game_reaches_is_refused(start, cause):
    with pytest.raises(ParlorError, match=cause):
        Start(*start)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"start": Start((Card(),), (NONE,))}, "is practice"),
        ({"start": Start((Card(),) * 2, (NONE,) * 2), "practice": True}, "each player"),
        ({"start": Start((Card(),), (Boosts(nudge=True),)), "practice": True}, "has none"),
        ({"start": Start((Card(),), (NONE,), DICE, 4), "practice": True}, "has none"),
        ({"dice_source": DiceSource.TYPED, "practice": True}, "no seed"),
        ({"dice_source": DiceSource.SERVER}, "these dice"),
    ],
)
def test_a_set_up_that_contradicts_itself_is_refused(changes, cause):
    with pytest.raises(ParlorError, match=cause):
        Setup(Mode.SOLO, (ANN,), PARLOR, "demo", **changes)


def test_a_set_up_names_where_its_dice_come_from():
    assert Setup(Mode.ONLINE, (ANN, BOB), PARLOR, None).dice_source is DiceSource.SERVER
    assert new_game().setup.dice_source is DiceSource.SEED
    game = Game.start(Setup(Mode.SOLO, (ANN,), PARLOR, None, False, True, DiceSource.TYPED))
    assert game.play(Roll(DICE)).dice == DICE
    with pytest.raises(ParlorError, match="no seed"):
        game.roll()
