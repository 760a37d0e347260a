"""Receipts, against a set sum of coins earned."""

from types import SimpleNamespace

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError
from pipparlor_core.store.documents import write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import PURCHASE
from pipparlor_core.store.wallet import Purchase, Wallet
from tests.helpers import NOON


@pytest.fixture
def totals():
    return Totals(earned=180)


@pytest.fixture
def wallet(tmp_path, totals):
    return Wallet(
        Files(tmp_path),
        SimpleNamespace(totals=lambda: totals, checked_totals=lambda: totals, known_totals=lambda: totals),
    )


def receipt(look, price):
    return Purchase(look=look, price=price, bought=NOON)


def prices(wallet):
    return {each.look: each.price for each in wallet.receipts()}


def test_a_look_takes_its_whole_price_and_can_be_forgotten(wallet, totals):
    totals.earned = 179
    with pytest.raises(ParlorError, match="1 more to earn"):
        wallet.buy(DiceSet.SAPPHIRE, NOON)
    totals.earned = 180
    wallet.buy(DiceSet.SAPPHIRE, NOON)
    assert (wallet.known_balance(), wallet.owns(DiceSet.SAPPHIRE)) == (0, True)
    wallet.forget()
    assert (wallet.balance(), wallet.owns(DiceSet.SAPPHIRE)) == (180, False)


def test_nothing_is_bought_while_the_coins_are_being_counted(tmp_path):
    wallet = Wallet(
        Files(tmp_path),
        SimpleNamespace(checked_totals=lambda: None, known_totals=lambda: None),
    )
    with pytest.raises(ParlorError, match="still being counted"):
        wallet.buy(DiceSet.RUBY, NOON)


def test_of_two_receipts_for_a_look_the_lower_price_stands(wallet, tmp_path):
    assert [wallet.take_in(DiceSet.RUBY, receipt("ruby", price)) for price in (50, 40, 60)] == [
        True,
        False,
        False,
    ]
    write_document(tmp_path / "purchases" / "ruby (1).json", PURCHASE, receipt("ruby", 45))
    assert prices(wallet) == {"ruby": 40}


@pytest.mark.parametrize(("earned", "jade", "ruby"), [(180, 120, 60), (179, 119, 60), (50, 0, 50)])
def test_a_shortfall_is_forgiven_in_the_order_of_the_looks(wallet, totals, earned, jade, ruby):
    for look in (DiceSet.RUBY, DiceSet.JADE):
        wallet.buy(look, NOON)
    totals.earned = earned
    wallet.forgive_shortfall()
    assert prices(wallet) == {"jade": jade, "ruby": ruby}


def test_a_newer_versions_receipt_is_left_alone(wallet, tmp_path):
    (tmp_path / "purchases").mkdir()
    (path := tmp_path / "purchases" / "ruby.json").write_text('{"version": 9}')
    with pytest.raises(ParlorError, match="can't read"):
        wallet.buy(DiceSet.RUBY, NOON)
    wallet.forget()
    assert (wallet.take_in(DiceSet.RUBY, receipt("ruby", 1)), path.read_text()) == (False, '{"version": 9}')
