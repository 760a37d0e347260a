"""What docs/architecture.md promises of the code's shape, beyond the import contracts."""

import ast

from tests.helpers import ROOT


def nodes_of(package):
    for path in (ROOT / "src" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path.stem, node


def test_no_front_end_reaches_into_the_store():
    reaches = [
        (module, ast.unparse(node))
        for module, node in nodes_of("pipparlor_tui")
        if isinstance(node, ast.Attribute)
        and (node.attr == "store" or ast.unparse(node).endswith("household.people"))
    ]
    assert reaches == []


def test_no_chain_of_our_own_classes_is_long():
    classes = [node for _, node in nodes_of("pipparlor_tui") if isinstance(node, ast.ClassDef)]
    bases = {node.name: [ast.unparse(base).partition("[")[0] for base in node.bases] for node in classes}

    def depth(name):
        return 1 + max(map(depth, bases[name]), default=0) if name in bases else 0

    assert max(map(depth, bases)) == depth("GameScreen") == 4
    assert not any("MoveInput" in each for each in bases.values())
