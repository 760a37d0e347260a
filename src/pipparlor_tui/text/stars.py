"""The text about the stars that a player wins by beating rivals."""

from pipparlor_core.career.stars import GIVES_AWAY_UNDER, STARS_EACH, Star, Stars, has_all
from pipparlor_tui.text.language import tr


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (STARS_EACH - stars)


def stars_total(stars: Stars) -> str:
    return tr("{won} of {stars} stars", won=sum(stars.values()), stars=STARS_EACH * len(stars))


def star_asks(star: Star) -> str:
    rival = star.computer.label
    if star.number == STARS_EACH:
        points = GIVES_AWAY_UNDER[star.computer.level]
        return tr(
            "Star 3: win with no glow, hints or boosts, giving away under {points} points", points=points
        )
    return (
        tr("Star 2: beat {rival} with no glow, hints or boosts", rival=rival)
        if star.is_unaided
        else tr("Star 1: beat {rival}", rival=rival)
    )


def new_star_words(star: Star, stars: Stars) -> str:
    if has_all(stars):
        return tr("All {stars} stars are yours!", stars=sum(stars.values()))
    return tr("New star! {signs} {rival}", signs=star_signs(star.number), rival=star.computer.label)


def star_title(star: Star) -> str:
    return tr(
        "For star {number} {signs} against {rival}",
        number=star.number,
        signs=star_signs(star.number),
        rival=star.computer.label,
    )
