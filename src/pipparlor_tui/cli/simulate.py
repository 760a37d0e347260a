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
from pipparlor_tui.text.advice import in_percent
from pipparlor_tui.text.cards import rules_title
from pipparlor_tui.text.game import games_count
from pipparlor_tui.text.language import listed, number, tr, worded

_GAMES_LIMIT = 1_000_000
_PLAYBOOK = "playbook"


def simulate(options: Namespace) -> None:
    rules = rules_of(options)
    seed = new_seed() if options.seed is None else options.seed
    check_seed(seed)
    if not 1 <= options.games <= _GAMES_LIMIT:
        raise ParlorError(
            "--games is from 1 to {games_limit:,}, not {games}.",
            games_limit=_GAMES_LIMIT,
            games=options.games,
        )
    if options.rival.strip().lower() == _PLAYBOOK:
        if options.level is not None:
            raise ParlorError("The playbook has no levels, so --level can't go with it.")
        check_playbook(rules)
        strategy = simulation.playbook_strategy(PLAYBOOK)
        who, named = tr("The playbook"), {"rival": _PLAYBOOK, "level": None}
    else:
        computer = computer_of(options, Computer(Rival.NOVA, Level.NORMAL))
        strategy = simulation.rival_strategy(solution_for(SolutionKey(rules)), computer)
        who, named = worded(computer.label), to_builtins(computer)
    with progress_bar(who) as report:
        figures = simulation.simulate(rules, strategy, options.games, seed, report)
    if options.json:
        print_json(to_builtins(figures) | named | {"rules": str(rules), "seed": seed})
        return
    boxes = rich_table(tr("Box"), ">" + tr("Mean"))
    for box, mean in figures.boxes.items():
        boxes.add_row(worded(rules.label(box)), number(mean, ".2f"))
    rates = (
        (tr("Upper bonus"), figures.upper_bonus_rate, rules.terms.bonus > 0),
        (worded(rules.label(Box.FIVE_KIND)), figures.five_kind_rate, Box.FIVE_KIND in rules.boxes),
        (
            worded(rules.label(Box.LARGE_STRAIGHT)),
            figures.large_straight_rate,
            Box.LARGE_STRAIGHT in rules.boxes,
        ),
    )
    show(
        listed([who, games_count(figures.games), rules_title(rules), tr("seed {seed}", seed=seed)])
        + "\n"
        + tr("Mean {mean:.1f}, standard deviation {deviation:.1f}", mean=figures.mean, deviation=figures.sd),
        boxes,
        ", ".join(f"{name} {in_percent(rate, 1)}" for name, rate, applies in rates if applies),
    )
