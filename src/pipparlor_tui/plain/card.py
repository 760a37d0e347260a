"""The scorecard, and any other table, as lines of text."""

from rich.cells import cell_len

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_tui.drawing.spans import left, right
from pipparlor_tui.text.game import marked_name, seat_name
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import tr, worded


def card_text(board: Scoreboard) -> str:
    def box_row(box: Box) -> tuple[str, list[str]]:
        return worded(rules.label(box)), [
            "-" if card[box] is None else str(card[box]) for card in board.cards
        ]

    names = [seat_name(name, has_left=seat in board.game.left) for seat, name in enumerate(board.names)]
    if (marked := board.own_seat) is not None:
        names[marked] = marked_name(board.names[marked])
    rules = board.game.setup.rules
    bonus_rows = [
        (tr("Upper total"), [str(card.upper_total) for card in board.cards]),
        (tr("Bonus at {total}", total=rules.terms.bonus_at), [str(card.upper_bonus) for card in board.cards]),
    ]
    rows = [
        ("", names),
        *map(box_row, UPPER_BOXES),
        *(bonus_rows if rules.terms.bonus else []),
        *map(box_row, rules.lower_boxes),
        *(
            [(tr("More five alike"), [str(card.extra_points) for card in board.cards])]
            if rules.terms.extra_five
            else []
        ),
        (tr("Total"), [str(card.total) for card in board.cards]),
    ]
    widths = [max(4, cell_len(name)) + 2 for name in names]
    label_width = max(15, *(cell_len(label) for label, _cells in rows))
    return "\n".join(left(label, label_width) + "".join(map(right, cells, widths)) for label, cells in rows)


def grid_text(grid: Grid) -> str:
    rows = [tuple(header.lstrip(">") for header in grid.headers), *grid.rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    aligns = [right if header.startswith(">") else left for header in grid.headers]
    return "\n".join(
        "  ".join(align(cell, width) for align, cell, width in zip(aligns, row, widths, strict=True)).rstrip()
        for row in rows
    )
