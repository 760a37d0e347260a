"""The ladder's stars, in words."""

from pipparlor_core.career.stars import GIVES_AWAY_UNDER, STARS_EACH, Star, Stars, has_all

_UNAIDED = "with no glow, hints or boosts"


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (STARS_EACH - stars)


def stars_total(stars: Stars) -> str:
    return f"{sum(stars.values())} of {STARS_EACH * len(stars)} stars"


def star_asks(star: Star) -> str:
    rival, level = star.computer.rival.title(), star.computer.level
    if star.number == STARS_EACH:
        return f"win {_UNAIDED}, giving away under {GIVES_AWAY_UNDER[level]} points"
    return f"beat {rival} at {level.title()}{f' {_UNAIDED}' * star.is_unaided}"


def new_star_words(star: Star, stars: Stars) -> str:
    if has_all(stars):
        return f"All {sum(stars.values())} stars are yours!"
    return f"New star! {star_signs(star.number)} {star.computer.title}"


def star_title(star: Star) -> str:
    return f"For star {star.number} {star_signs(star.number)} against {star.computer.title}"
