"""The Roll button, the boosts and Take back; during a nudge, the faces to choose from."""

from pipparlor_core.game.dice import FACES
from pipparlor_core.game.game import ROLLS_A_TURN
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, gap
from pipparlor_tui.screens.game.turn_input import TurnInput
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button, button_row

_KEYS_WIDTH = len("N Lucky nudge")


def controls(turn_input: TurnInput, width: int) -> list[Spans]:
    if turn_input.nudged_die is not None:
        return button_row([(str(face), f"do('digit', {face})") for face in FACES], -1, width)
    game, mine = turn_input.match.game, turn_input.match.is_my_move
    lamps = " ".join("●" * game.rolls_left + "○" * (ROLLS_A_TURN - game.rolls_left))
    label = (
        "Roll" if not game.dice else f"Roll, {game.rolls_left} left" if game.rolls_left else "No rolls left"
    )
    roll = button(
        f"{label}  {lamps}", max(23, min(45, width // 3)), "do('roll')", lit=mine and game.rolls_left > 0
    )
    if game.setup.allows_help:
        roll = beside(
            [roll, _side_keys(turn_input) if mine else [[gap(_KEYS_WIDTH)]]], 2 if width < 50 else 4
        )
    return [centred(line, width) for line in roll]


def _side_keys(turn_input: TurnInput) -> list[Spans]:
    game = turn_input.match.game
    boosts = game.boosts[game.seat]
    take_back = Key("U", "Take back  ", "do('take_back')").spans(lit=turn_input.match.can_take_back)
    if not game.setup.boosts:
        return [[], take_back]
    extra = Key("E", "Extra roll", "do('extra_roll')").spans(lit=not game.rolls_left)
    nudge = Key("N", "Lucky nudge", "do('nudge')").spans(lit=bool(game.dice))
    return [
        extra if boosts.extra_roll else _spent(extra),
        nudge if boosts.nudge else _spent(nudge),
        take_back,
    ]


def _spent(key: Spans) -> Spans:
    return [Span("×", "haze", key[0].action), key[1]._replace(pen="strike haze")]
