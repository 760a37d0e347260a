"""Recounts the wins in a run of rematches, since correcting an earlier game may have changed its winner."""

from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Setup
from pipparlor_core.store.finished_games import Finished, FinishedGames


def series_before(setup: Setup, games: FinishedGames) -> Series | None:
    """Return the wins of each player in the rematches before this game, counted again from the
    stored games.
    """
    earlier: dict[str, tuple[Finished, int]] = {}
    while (
        setup.series and (last := setup.series.last) and last not in earlier and (found := games.load(last))
    ):
        if (seats := len(setup.players)) not in (len(found.game.cards), len(found.game.seats_in)):
            break
        earlier[last], setup = (found, seats), found.record.setup
    series = setup.series
    for (record, game), seats in reversed(earlier.values()):
        series = record.series_after(game, series)
        series = (series if seats == len(game.cards) else series.of_seats(game.seats_in)).turned()
    return series
