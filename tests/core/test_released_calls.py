"""A program written against release 1.0 of the game, Parlor and Match. Never edit it to make it pass."""

from pipparlor_core.folders import Folders
from pipparlor_core.game.game import ROLLS_A_TURN, TURNS, Game
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import BOOSTED_MODES, HELPED_MODES, SEATS, Computer, Mode, Player, Setup
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor, local_now, new_id, new_seed


def test_the_engine():
    game = Game.start(Setup(Mode.SOLO, (Player("A"),), Rules.PARLOR, "demo", True, False)).roll()
    assert (game.dice, ROLLS_A_TURN, TURNS, SEATS[Mode.FRIENDS]) == ((3, 2, 5, 1, 4), 3, 13, (2, 3, 4))
    assert (BOOSTED_MODES, HELPED_MODES) == (("solo", "rival"), ("solo", "rival", "friends"))


def test_a_whole_match(home):
    parlor = Parlor(Folders.under(home), local_now)
    record = parlor.rival("A", Computer(Rival.NOVA, Level.EASY), Rules.PARLOR, True, new_seed()).record
    match = Match(record=record, store=parlor.store, supply=parlor.supply, now=parlor.now)
    match.coach.wait()
    while not match.is_over:
        match.roll(())
        assert (
            match.coach.outlook(match.game) == match.game.card.total + match.coach.advice(match.game).to_come
        )
        assert len(parlor.store.shelf.unfinished()) == 1
        match.write(match.coach.best_box(match.game))
        match.finish_computer_turn()
    assert (parlor.store.ledger.totals().practice_games, len(new_id(local_now()))) == (1, 24)
    parlor.close()
