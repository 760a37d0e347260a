"""Measures the rivals and the playbook, for the game and for the docs: `make figures`."""

import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import ROLLS_A_TURN, spaced
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.rules import Playbook, PlaybookRule
from pipparlor_core.strategy.rivals.figures import Figures, Measured, PlaybookFigures
from pipparlor_core.strategy.rivals.simulation import playbook_strategy, rival_strategy, simulate
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from pipparlor_tui.text.playbook import (
    HOW_TO_READ,
    LAST_WORD,
    PARTS,
    WORDS,
    example,
    example_words,
    number_of,
    odds,
    promise,
    worth_words,
)
from tools.habits import HABITS

ROOT = Path(__file__).parent.parent
GAMES, SEED = 20_000, "figures"
PLAYBOOK_GAMES = 100_000
"""Many more, since some rules are worth a fraction of a point."""


def measure(cache: Path, rules: Rules, computer: Computer) -> Figures:
    table = Solutions(cache).wait(SolutionKey(rules))
    return simulate(rules, rival_strategy(table, computer), GAMES, SEED, lambda share: None)


def markdown(measured: Measured) -> str:
    heads = [
        "Rival",
        "Level",
        *(f"`{card}`" for card in measured),
        "Bonus",
        "Five of a kind",
        "Large straight",
    ]
    rows = [heads, ["---"] * len(heads)]
    for level, rival in product(Level, Rival):
        usual = measured[PARLOR][rival][level]
        rates = (usual.upper_bonus_rate, usual.five_kind_rate, usual.large_straight_rate)
        means = (f"{each[rival][level].mean:.1f}" for each in measured.values())
        rows.append([rival.title(), level.title(), *means, *(f"{rate:.1%}" for rate in rates)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows).replace("| --- ", "|---")


def playbook_mean(rules: Rules, replaced: PlaybookRule | None) -> float:
    playbook = Playbook({replaced: HABITS[replaced]} if replaced else None)
    return simulate(rules, playbook_strategy(playbook), PLAYBOOK_GAMES, SEED, lambda share: None).mean


def playbook_markdown() -> str:
    lines = [f"{promise(PARLOR)} {HOW_TO_READ}"]
    for part in PARTS:
        lines += ["", f"## {part.heading}", "", part.idea, ""]
        for rule in part.rules:
            sample = f"`{spaced(example(rule).dice)}` {example_words(rule, PARLOR)}"
            lines.append(f"{number_of(rule)}. **{WORDS[rule].title}** (`{rule}`). {WORDS[rule].sentence}\\")
            lines.append(f"    {sample} {worth_words(rule)}")
    rows = [
        [header.lstrip(">") for header in odds(PARLOR).headers],
        ["---"] * len(odds(PARLOR).headers),
        *odds(PARLOR).rows,
    ]
    lines += ["", LAST_WORD, "", "## The odds", "", *(f"| {' | '.join(row)} |" for row in rows)]
    habits = "; ".join(f"{number_of(rule)}, {WORDS[rule].habit}" for rule in PlaybookRule)
    lines += ["", "## The plainer habits", "", f"Each rule's worth is against one of these: {habits}."]
    return "\n".join(lines) + "\n"


def _write_json(name: str, figures: object) -> None:
    path = ROOT / "src/pipparlor_core/strategy/rivals" / name
    path.write_bytes(msgspec.json.format(msgspec.json.encode(figures), indent=1) + b"\n")


def _replace_in_page(name: str, pattern: str, text: str) -> None:
    page = ROOT / "docs" / name
    old = page.read_text(encoding="utf-8")
    page.write_text(re.sub(pattern, lambda found: text, old, flags=re.MULTILINE), encoding="utf-8")


def measure_playbook() -> None:
    with ProcessPoolExecutor() as pool:
        cards = [rules for rules in built_in() if rules.has_playbook]
        averages = dict(
            zip(map(str, cards), pool.map(partial(playbook_mean, replaced=None), cards), strict=True)
        )
        means = zip(PlaybookRule, pool.map(partial(playbook_mean, PARLOR), PlaybookRule), strict=True)
        worths = {rule: round(averages[PARLOR] - mean, 1) for rule, mean in means}
    _write_json("playbook.json", PlaybookFigures(PLAYBOOK_GAMES, averages, worths))
    _replace_in_page("playbook.md", r"^Follow these [^\0]*?(?=\n## How it)", playbook_markdown())


def measure_boosts() -> None:
    worths = {}
    with TemporaryDirectory() as cache:
        for rules in built_in():
            solution, card = Solutions(Path(cache)).wait(SolutionKey(rules, boosts=True)), Card.of(rules)
            both, none = (
                solution.to_come(Position(card, (), ROLLS_A_TURN, Boosts(held, held)))
                for held in (True, False)
            )
            worths[str(rules)] = round(both - none, 1)
    _write_json("boosts.json", worths)


def measure_rivals() -> None:
    measured: Measured = {str(rules): {rival: {} for rival in Rival} for rules in built_in()}
    with TemporaryDirectory() as cache, ProcessPoolExecutor() as pool:
        runs = {
            (rules, rival, level): pool.submit(measure, Path(cache), rules, Computer(rival, level))
            for rules, rival, level in product(built_in(), Rival, Level)
        }
        for (rules, rival, level), run in runs.items():
            measured[rules][rival][level] = run.result()
    _write_json("figures.json", measured)
    _replace_in_page("strategy.md", r"^\| Rival \| Level .*\n(\|.*\n)*", markdown(measured))


if __name__ == "__main__":
    measure_boosts()
    measure_rivals()
    measure_playbook()
