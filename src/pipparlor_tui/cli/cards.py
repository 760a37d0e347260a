"""The `cards` commands, which list the scorecards, show one, or create a file for a new one."""

from argparse import Namespace

from pipparlor_core.errors import printable
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.cards import Cards
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text.boxes import card_rules
from pipparlor_tui.text.card_file import card_file
from pipparlor_tui.text.cards import card_line, card_name
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.language_choice import print_aside


def cards(options: Namespace) -> None:
    listed = _cards().all(print_aside)
    if options.json:
        print_json(
            {
                "cards": [
                    {"id": card_id, "name": rules.name, "built_in": path is None, "boxes": rules.boxes}
                    for card_id, rules, path in listed
                ]
            }
        )
    else:
        rows: list[tuple[str, ...]] = [
            (printable(each.id), card_name(each.rules), card_line(each.rules)) for each in listed
        ]
        show(
            table_of(Grid(("--rules", tr("Name"), ""), rows)),
            tr("pipparlor cards new NAME begins one of your own."),
        )


def show_card(options: Namespace) -> None:
    rules = _cards().find(options.card)
    show(
        f"{card_name(rules)}. {card_line(rules)}",
        table_of(Grid((tr("Box"), tr("Needs and pays")), [*card_rules(rules)])),
    )


def new(options: Namespace) -> None:
    name, like = options.name.strip(), PARLOR if options.like is None else _cards().find(options.like)
    created = _cards().create(name, card_file(like.definition._replace(name=name)))
    print(printable(str(created.path), 1000))


def _cards() -> Cards:
    return Cards(Folders.of_user().cards)
