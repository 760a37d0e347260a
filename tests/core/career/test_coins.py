from datetime import timedelta

import pytest
from msgspec.structs import replace

from pipparlor_core.career.coins import earnings
from pipparlor_core.career.looks import PRICES, DiceSet, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from tests.helpers import BOXES, card_of, finish

POOR = card_of(dict.fromkeys(BOXES, 1) | {"five-kind": 0})
RICH = replace(card_of(dict.fromkeys(BOXES, 11) | {"five-kind": 50}), extra_points=200)


def lines(match, cards, new_best=False):
    return [earning.coins for earning in earnings(match.record, replace(match.game, cards=cards), new_best)]


def test_each_line_of_the_pay(parlor):
    solo = parlor.tables.solo("You", PARLOR, True)
    assert lines(solo, (POOR,)) == [5, 1]
    assert (RICH.total, lines(solo, (RICH,), new_best=True)) == (417, [5, 41, 5, 30, 15])
    assert lines(parlor.tables.solo("You", PARLOR, True, "practice"), (RICH,)) == []
    assert lines(parlor.tables.friends(["A", "B"], PARLOR), (POOR, RICH)) == [5, 41, 5, 30]


@pytest.mark.parametrize(("level", "prize"), list(zip(Level, (5, 10, 20), strict=True)))
def test_only_a_win_beats_a_rival(parlor, level, prize):
    match = parlor.tables.rival("You", Computer(Rival.NOVA, level), PARLOR, True)
    assert lines(match, (RICH, POOR)) == [5, 41, prize, 5, 30]
    assert lines(match, (POOR, POOR)) == lines(match, (POOR, RICH)) == [5, 1]


def test_a_daily_best_is_its_own_and_pays_no_prize(parlor):
    settlement = finish(parlor.tables.daily("You")).settlement
    assert settlement.new_best
    assert "best" not in [earning.reason for earning in settlement.earnings]
    assert parlor.tables.solo("You", PARLOR, False).tally is None


def earn_the_limit(parlor):
    while finish(parlor.tables.solo("You", PARLOR, False)).settlement.limit_left:
        pass


def test_at_most_300_a_day(parlor, clock):
    earn_the_limit(parlor)
    assert finish(parlor.tables.solo("You", PARLOR, False)).settlement.paid == 0
    assert parlor.profile.coins() == 300
    clock.time += timedelta(days=1)
    assert finish(parlor.tables.solo("You", PARLOR, False)).settlement.paid > 0


def test_the_balance_is_earned_minus_spent_and_can_be_rebuilt(parlor, launch, home, clock):
    wallet = parlor.store.wallet
    assert wallet.owns(Theme.LIGHT) and wallet.owns(Theme.CONTRAST)
    earn_the_limit(parlor)
    for copy in (parlor, launch()):
        copy.store.wallet.buy(DiceSet.RUBY, clock())
    with pytest.raises(ParlorError, match="60 more to earn"):
        wallet.buy(DiceSet.ONYX, clock())
    totals = parlor.profile.totals()
    (home / "data" / "index.sqlite3").unlink()
    assert launch().store.wallet.balance() == 300 - PRICES[DiceSet.RUBY]
    rebuilt = launch().store.counter.totals()
    assert rebuilt == totals


def test_tying_your_best_is_no_new_one(parlor, monkeypatch):
    monkeypatch.setattr("pipparlor_core.play.table.tables.new_seed", lambda: "the same dice")
    first, second = (finish(parlor.tables.solo("You", PARLOR, False)) for _ in range(2))
    assert (second.settlement.best_before, second.settlement.new_best) == (first.game.card.total, False)
    assert second.settlement.paid == first.settlement.paid - 15
