"""Why the best box is not the one that pays most."""

from typing import Literal, NamedTuple

from pipparlor_core.game.boxes import UPPER_FACE, Box
from pipparlor_core.game.card import PAR_COUNT
from pipparlor_core.game.game import Game
from pipparlor_core.strategy.solver.advice import EQUAL, Advice, best_box


class BoxReason(NamedTuple):
    kind: Literal["pays most", "equal", "wins bonus", "builds bonus", "saves richest"]
    best: Box
    richest: Box
    lead: float
    """What the best box is worth in the end, beyond the richest."""


def box_reason(game: Game, advice: Advice) -> BoxReason:
    best, richest, pays = best_box(advice), game.richest_box, game.legal_boxes
    lead = advice.boxes[best].to_come - advice.boxes[richest].to_come
    if pays[best] == pays[richest]:
        return BoxReason("pays most", best, richest, lead)
    if lead <= EQUAL:
        return BoxReason("equal", best, richest, lead)
    if best in UPPER_FACE and game.card.bonus_in_reach:
        after = game.card.write(best, pays[best])
        if after.upper_bonus:
            return BoxReason("wins bonus", best, richest, lead)
        if after.bonus_in_reach and game.dice.count(UPPER_FACE[best]) >= PAR_COUNT:
            return BoxReason("builds bonus", best, richest, lead)
    return BoxReason("saves richest", best, richest, lead)
