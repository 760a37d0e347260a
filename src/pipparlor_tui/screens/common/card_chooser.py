from pipparlor_core.game.rules import PARLOR, Rules, built_in
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.text.cards import card_line, card_name
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.fields import SlidingChooser


def card_chooser(parlor: Parlor, *, only_built_in: bool = False) -> SlidingChooser[Rules]:
    """The row of a form in which the scorecard is chosen."""
    cards = built_in() if only_built_in else parlor.profile.cards()
    chosen = parlor.settings.rules if parlor.settings.rules in cards else PARLOR
    return SlidingChooser(
        tr("Card"), {rules: (card_name(rules), card_line(rules)) for rules in cards}, chosen
    )
