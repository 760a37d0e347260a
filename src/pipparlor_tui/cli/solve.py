import time
from argparse import Namespace

from pipparlor_core.folders import Folders
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.strategy.solver.cache import obtain
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_tui.cli.common import rules_of
from pipparlor_tui.cli.output import SOLVING, print_json, progress_bar, rich_table, show
from pipparlor_tui.text.cards import rules_title
from pipparlor_tui.text.language import number, sentences, tr

_HANDS = {
    "none": Boosts(),
    "extra_roll": Boosts(extra_roll=True),
    "nudge": Boosts(nudge=True),
    "both": Boosts(extra_roll=True, nudge=True),
}


def solve(options: Namespace) -> None:
    key, folder = SolutionKey(rules_of(options), not options.no_boosts), Folders.of_user().cache
    start = time.perf_counter()
    with progress_bar(SOLVING) as report:
        values, cached = obtain(key, folder, report, afresh=True)
    seconds = time.perf_counter() - start
    solved = Solution(key, values)
    averages = {
        name: solved.to_come(Position(Card.of(key.rules), (), ROLLS_A_TURN, hand))
        for name, hand in _HANDS.items()
        if key.boosts or not hand
    }
    if options.json:
        rounded = {name: round(average, 4) for name, average in averages.items()}
        print_json(
            {"rules": str(key.rules), "averages": rounded, "seconds": round(seconds, 2), "cached": cached}
        )
        return
    rows = rich_table(tr("Boosts in hand"), ">" + tr("Perfect play averages"), title=rules_title(key.rules))
    hands = {
        "none": tr("None"),
        "extra_roll": tr("Extra roll"),
        "nudge": tr("Lucky nudge"),
        "both": tr("Both"),
    }
    for name, average in averages.items():
        rows.add_row(hands[name], number(average, ".3f"))
    kept = (
        tr("Cached in {folder}.", folder=folder)
        if cached
        else tr("It could not be cached in {folder}.", folder=folder)
    )
    show(rows, sentences(tr("Solved in {seconds:.1f} seconds.", seconds=seconds), kept))
