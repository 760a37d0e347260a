"""Measures the rivals, for the set-up screen and for the table in docs/strategy.md: `make figures`."""

import re
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.figures import Figures, Measured
from pipparlor_core.strategy.pool import AdvisorPool
from pipparlor_core.strategy.simulation import rival_strategy, simulate
from pipparlor_core.strategy.table_file import TableKey

ROOT = Path(__file__).parent.parent
GAMES, SEED = 20_000, "figures"


def measure(cache: Path, rules: Rules, computer: Computer) -> Figures:
    table = AdvisorPool(cache).wait(TableKey(rules)).table
    return simulate(rival_strategy(table, computer), GAMES, SEED, lambda share: None)


def markdown(measured: Measured) -> str:
    rows = [
        "| Rival | Level | `parlor` | `classic` | Bonus | Five of a kind | Large straight |",
        "|---" * 7 + "|",
    ]
    for level, rival in product(Level, Rival):
        parlor, classic = (measured[rules][rival][level] for rules in Rules)
        rates = (parlor.upper_bonus_rate, parlor.five_kind_rate, parlor.large_straight_rate)
        cells = [rival.title(), level.title(), f"{parlor.mean:.1f}", f"{classic.mean:.1f}"]
        rows.append(f"| {' | '.join(cells + [f'{rate:.1%}' for rate in rates])} |")
    return "\n".join(rows) + "\n"


def main() -> None:
    measured: Measured = {rules: {rival: {} for rival in Rival} for rules in Rules}
    with TemporaryDirectory() as cache, ProcessPoolExecutor() as pool:
        runs = {
            (rules, rival, level): pool.submit(measure, Path(cache), rules, Computer(rival, level))
            for rules, rival, level in product(Rules, Rival, Level)
        }
        for (rules, rival, level), run in runs.items():
            measured[rules][rival][level] = run.result()
    figures = ROOT / "src/pipparlor_core/strategy/figures.json"
    figures.write_bytes(msgspec.json.format(msgspec.json.encode(measured), indent=1) + b"\n")
    page = ROOT / "docs/strategy.md"
    table = re.compile(r"^\| Rival \| Level .*\n(\|.*\n)*", re.MULTILINE)
    page.write_text(table.sub(markdown(measured), page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
