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
