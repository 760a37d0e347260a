from argparse import Namespace

from msgspec import to_builtins

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.names import check_seed
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.ids import new_seed
from pipparlor_core.strategy.playbook.rules import PLAYBOOK
from pipparlor_core.strategy.rivals import simulation
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_tui.cli.common import check_playbook, computer_of, rules_of, solution_for
from pipparlor_tui.cli.output import print_json, progress_bar, rich_table, show
from pipparlor_tui.text.game import counted

_GAMES_LIMIT = 1_000_000
_PLAYBOOK = "playbook"


def simulate(options: Namespace) -> None:
    rules = rules_of(options)
    seed = new_seed() if options.seed is None else options.seed
    check_seed(seed)
    if not 1 <= options.games <= _GAMES_LIMIT:
        raise ParlorError(f"--games is from 1 to {_GAMES_LIMIT:,}, not {options.games}.")
    if options.rival.strip().lower() == _PLAYBOOK:
        if options.level is not None:
            raise ParlorError("The playbook has no levels, so --level can't go with it.")
        check_playbook(rules)
        strategy = simulation.playbook_strategy(PLAYBOOK)
        who, named = "The playbook", {"rival": _PLAYBOOK, "level": None}
    else:
        computer = computer_of(options, Computer(Rival.NOVA, Level.NORMAL))
        strategy = simulation.rival_strategy(solution_for(SolutionKey(rules)), computer)
        who, named = computer.title, to_builtins(computer)
    with progress_bar(who) as report:
        figures = simulation.simulate(rules, strategy, options.games, seed, report)
    if options.json:
        print_json(to_builtins(figures) | named | {"rules": str(rules), "seed": seed})
        return
    boxes = rich_table("Box", ">Mean")
    for box, mean in figures.boxes.items():
        boxes.add_row(box.label, f"{mean:.2f}")
    rates = (
        ("Upper bonus", figures.upper_bonus_rate, rules.terms.bonus > 0),
        ("Five of a kind", figures.five_kind_rate, Box.FIVE_KIND in rules.boxes),
        ("Large straight", figures.large_straight_rate, Box.LARGE_STRAIGHT in rules.boxes),
    )
    show(
        f"{who}, {counted(figures.games, 'game')}, {rules} rules, seed {seed}\n"
        f"Mean {figures.mean:.1f}, standard deviation {figures.sd:.1f}",
        boxes,
        ", ".join(f"{name} {rate:.1%}" for name, rate, applies in rates if applies),
    )
