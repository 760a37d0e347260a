"""Has mutmut break the code that decides things, and gives the share that the tests notice: `make mutants`.

mutmut passes over decorated functions and constants, and never drops a call. So it gets a copy of the
source in which those are spelt out, and in which the sentences are out of its reach.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w

from pipparlor_core.game.rules import built_in
from pipparlor_core.strategy.solver.cache import obtain
from pipparlor_core.strategy.solver.solution_file import SolutionKey

ROOT = Path(__file__).parent.parent
STAGES = ROOT / "build" / "mutants"
MUTATED = {
    "game": "boxes card card_editing card_text challenge challenge_code clocks code_search copies dice "
    "entries game patterns payment record rules scoreboard scoring series terms",
    "career": "coins crowns daily directory earlier_names friends game_summary groups league league_cards "
    "race settlement stars totals",
    "play": "household/chats household/league household/league_gathering household/league_groups "
    "household/names table/challenges table/dailies table/seating",
    "store": "transfer/arriving_names transfer/csv_sheet transfer/importing transfer/spreadsheet "
    "transfer/unfinished_merge wallet",
    "store/index": "counter digests totals_cache",
    "store/people": "kept_games names_file roster",
    "online": "server/lobby server/results server/room",
    "strategy": "playbook/rules",
}
TESTS = {
    "store": [
        *(f"store/test_{name}.py" for name in ("merging", "moving", "spreadsheet", "wallet")),
        *(f"play/test_{name}.py" for name in ("league_groups", "who_is_who")),
    ],
    "play": [
        *(
            f"play/test_{name}.py"
            for name in ("challenges", "dailies", "match", "records", "seats_and_pastes", "who_is_who")
        ),
        *(f"play/test_league{part}.py" for part in ("", "_following", "_groups")),
        "store/test_saved_chats.py",
    ],
    "store/index": [f"store/test_{name}.py" for name in ("counter", "index", "changed_files")],
    "store/people": [
        *(f"store/test_{name}.py" for name in ("roster", "people", "samples")),
        "play/test_who_is_who.py",
    ],
    "strategy": ["strategy/test_playbook.py"],
}
"""Under tests/core; for any other package, its own folder. A survivor sits through all that reach it."""
LEAST_KILLED = 0.95
_SET_BY_TESTS = {"_QUICK_GAMES"}
"""These constants stay names, or the tests that change them would fail."""
_SURVIVED = (None, 0, 5, 33, 35)
"""The exit codes for a mutant that was not tried, passed, had no tests, or whose tests couldn't start."""


class _SpeltOut(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        self._depth = 0
        self._numbers = {
            ast.unparse(node.targets[0]): ast.unparse(node.value)
            for node in module.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant | ast.BinOp | ast.Dict)
            if any(isinstance(each, ast.Constant) and type(each.value) is int for each in ast.walk(node))
        }

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        decorators = list(map(ast.unparse, node.decorator_list))
        node.decorator_list = [each for each in node.decorator_list if ast.unparse(each) == "classmethod"]
        self._depth += 1
        node.body = node.body[bool(ast.get_docstring(node)) :] or [ast.Pass()]
        self.generic_visit(node)
        self._depth -= 1
        # A cache is dropped, since it would answer for the mutant.
        kept = [each for each in decorators if each not in ("classmethod", "cache") and "lru_" not in each]
        return [node, *(ast.parse(f"{node.name} = {each}({node.name})").body[0] for each in kept)]

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """mutmut puts None in the place of what is assigned, which drops the call."""
        self.generic_visit(node)
        is_call = self._depth and isinstance(node.value, ast.Call)
        return ast.Assign([ast.Name("_")], node.value, lineno=0) if is_call else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_number = self._depth and node.id in self._numbers.keys() - _SET_BY_TESTS
        return ast.parse(self._numbers[node.id], mode="eval").body if is_number else node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        """It leaves an f-string alone."""
        is_sentence = self._depth and isinstance(node.value, str) and " " in node.value
        return ast.JoinedStr([node]) if is_sentence else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST | None:
        """A strict zip is an assertion, which no input can trip."""
        return None if node.arg == "strict" else self.generic_visit(node)


def _paths(package: str) -> list[Path]:
    return [Path("src", "pipparlor_core", package, f"{name}.py") for name in MUTATED[package].split()]


def _stage(package: str, stage: Path) -> None:
    shutil.rmtree(stage, ignore_errors=True)
    for folder in ("src", "tests", "tools"):
        shutil.copytree(ROOT / folder, stage / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for path in _paths(package):
        module = ast.parse((ROOT / path).read_text(encoding="utf-8"))
        (stage / path).write_text(ast.unparse(_SpeltOut(module).visit(module)), encoding="utf-8")
    mutmut = {
        "source_paths": ["src"],
        "only_mutate": [path.as_posix() for path in _paths(package)],
        "also_copy": ["tools"],
        "do_not_mutate_patterns": [r"^\s*raise \w+", r"\blog\.\w+\("],
        "disable_mutation_types": ["string.lower", "string.upper"],
        "pytest_add_cli_args_test_selection": [
            f"tests/core/{name}" for name in TESTS.get(package, [package])
        ],
        "pytest_add_cli_args": ["--import-mode=importlib", "--tb=no", "-p", "no:cacheprovider"],
        "timeout_multiplier": 4,
        "use_git_change_detection": False,
    }
    # Thousands of runs would otherwise leave millions of files, and a full disk would fail every test.
    pytest = {"pythonpath": ["."], "tmp_path_retention_policy": "failed"}
    settings = {"tool": {"mutmut": mutmut, "pytest": {"ini_options": pytest}}}
    (stage / "pyproject.toml").write_text(tomli_w.dumps(settings), encoding="utf-8")


def _verdicts(package: str) -> Counter[bool]:
    """True for each mutant that was killed."""
    _stage(package, stage := STAGES / package)
    with TemporaryDirectory(dir=STAGES) as scratch, (stage / "mutmut.log").open("wb") as log:
        environment = os.environ | {
            "TEST_SOLUTIONS": str(STAGES / "solved"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "TMPDIR": scratch,
        }
        subprocess.run(
            [sys.executable, "-m", "mutmut", "run"], cwd=stage, env=environment, stdout=log, check=True
        )
    results = (json.loads((stage / "mutants" / f"{path}.meta").read_bytes()) for path in _paths(package))
    return Counter(code not in _SURVIVED for each in results for code in each["exit_code_by_key"].values())


def _report(name: str, verdicts: Counter[bool]) -> Counter[bool]:
    killed, tried = verdicts[True], verdicts.total()
    print(f"{name:12} {killed:5} of {tried:5} killed {killed / tried:7.1%}", flush=True)
    return verdicts


if __name__ == "__main__":
    for rules in built_in():
        obtain(SolutionKey(rules, boosts=True), STAGES / "solved", lambda share: None)
    print(f"In {STAGES}/PACKAGE, `mutmut results` lists the survivors.")
    total = _report(
        "all", sum((_report(each, _verdicts(each)) for each in sys.argv[1:] or MUTATED), Counter())
    )
    sys.exit(total[True] < LEAST_KILLED * total.total())
