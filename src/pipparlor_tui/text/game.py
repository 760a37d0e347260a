"""Phrases that the screens and line mode share."""

from datetime import date

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.career.friends import HeadToHead
from pipparlor_core.career.settlement import Settlement
from pipparlor_core.career.totals import Duels, Tally
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix, Leave, Points, Roll, Write
from pipparlor_core.game.record import Record
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Setup
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Step
from pipparlor_core.store.settings import DEFAULT_NAME

_EARNED_FOR = {
    "finishing": "Finishing",
    "points": "Points scored",
    "rival": "Beating your rival",
    "bonus": "Upper bonus",
    "fives": "Five of a kind",
    "best": "New best",
}
ASK_NAME = "What should your friends call you?"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def short_date(day: date, today: date | None = None) -> str:
    """With its year, unless that is today's."""
    return f"{day.day} {day:%b}" + ("" if today and today.year == day.year else f" {day.year}")


def coins_words(coins: int | None) -> str:
    return "Counting coins..." if coins is None else counted(coins, "coin")


def best_words(tally: Tally | None) -> str:
    return (
        "No best yet" if tally is None else f"Best {tally.best}{' (hints)' if tally.best_had_hints else ''}"
    )


def duel_words(duels: Duels | HeadToHead | None) -> str:
    if duels is None:
        return "-"
    return f"{duels.won}-{duels.lost}" + (f"-{duels.drawn}" if duels.drawn else "")


def coin_items(settlement: Settlement) -> list[tuple[str, str]]:
    """What a game paid, item by item."""
    lines = [(_EARNED_FOR[earning.reason], f"+{earning.coins}") for earning in settlement.earnings]
    if over := sum(earning.coins for earning in settlement.earnings) - settlement.paid:
        lines.append(("Over today's limit", f"-{over}"))
    return lines


def coins_line(settlement: Settlement) -> str:
    return f"+{counted(settlement.paid, 'coin')}, {settlement.limit_left} left to earn today"


def mode_title(setup: Setup) -> str:
    computer = setup.computer
    title = f"vs {computer.title}" if computer else setup.kind
    if setup.traits.once_a_day and setup.practice and (day := day_of_seed(setup.seed or "")):
        title += f" of {short_date(day)}"
    if setup.has_real_dice:
        return f"{title}, {'scorepad' if setup.scorepad else 'real dice'}"
    return title + (", practice" if setup.practice and setup.kind != "Challenge" else "")


def game_title(setup: Setup) -> str:
    is_dated = setup.traits.once_a_day and setup.practice  # and its date takes the room
    return mode_title(setup) if is_dated else f"{mode_title(setup)} · {setup.rules.name} rules"


def progress(record: Record, game: Game) -> str:
    setup = game.setup
    if record.seat is not None:
        other = setup.names[1 - record.seat]
        whose = f"your move against {other}" if game.seat == record.seat else f"{other}'s move when you left"
        if record.ticket and record.ticket.is_gone:
            whose = (
                f"{game.cards[record.seat].total} to {other}'s {game.cards[1 - record.seat].total}, room gone"
            )
        return f"Online, turn {game.turn}: {whose}"
    scores = " to ".join(str(card.total) for card in game.cards) + " points" * (len(game.cards) == 1)
    who = ", ".join(setup.names) if setup.traits.open_seats else scores
    return f"{mode_title(setup)}, turn {game.turn}: {who}"


def outcome(record: Record, game: Game) -> str:
    """How a finished game went, in a word or two."""
    winner = record.winner(game)
    if len(game.cards) == 1:
        sent = record.challenge()
        return f"{sent.name} had {sent.score}" if sent else ""
    if winner is None:
        return "all left" if game.is_abandoned else "draw"
    if game.setup.traits.open_seats:
        return f"{game.setup.names[winner]} won"
    return "won" if winner in record.own_seats else "lost"


def marked_name(name: str) -> str:
    """For the player's own, beside cards that were played elsewhere."""
    return name if name == DEFAULT_NAME else f"{name} (you)"


def forfeit_words(record: Record) -> str:
    return f"{record.setup.names[record.forfeit.seat]} {record.forfeit.reason}." if record.forfeit else ""


def dice_checked(game: Game) -> str:
    rolls = sum(isinstance(move, Roll) for move in game.moves)
    salted = " Nobody could foresee them." * any(
        isinstance(move, Roll) and bool(move.salt) for move in game.moves
    )
    return f"Dice checked: {rolls} of {counted(rolls, 'roll')} fair.{salted}"


def written(step: Step) -> str | None:
    """What a move did to the cards; None if it did nothing to them."""
    move, seat = step.after.moves[-1], step.before.seat
    if isinstance(move, Leave):
        return f"{step.after.setup.names[move.seat]} left the game."
    if isinstance(move, Fix):
        name, entry, total = step.after.setup.names[move.seat], move.entry, step.after.cards[move.seat].total
        moved = f", and {move.box.label} is open" * (move.box is not entry.box)
        points = f"{entry.points}{f' +{step.after.setup.rules.terms.extra_five}' * entry.extra}"
        return f"Corrected for {name}: {points} in {entry.box.label}{moved}. Total {total}."
    if not isinstance(move, Write | Points):
        return None
    before, after = step.before.cards[seat], step.after.cards[seat]
    text = f"{step.before.name} wrote {after[move.box]} in {move.box.label}"
    if extra := after.extra_points - before.extra_points:
        text += f", +{extra} for five alike again"
    if after.upper_bonus > before.upper_bonus:
        text += f", +{after.upper_bonus} upper bonus"
    return f"{text}."


def box_and_points(game: Game, box: Box) -> str:
    return f"{box.label} for {game.legal_boxes[box]}"


def counting_words(percent: int | None) -> str:
    return "Your games are not counted" if percent is None else f"Counting your games: {percent}%"


def series_words(setup: Setup, series: Series | None) -> str:
    """In the order in which the series began, so that it doesn't turn with the seats."""
    if series is None:
        return ""
    seats = sorted(range(len(series.wins)), key=setup.first_seat_of)
    return "Series: " + ", ".join(f"{setup.names[seat]} {series.wins[seat]}" for seat in seats)


def headline_words(match: Match) -> str:
    (kind, margin), setup = match.outcome, match.game.setup
    by = f" by {margin}" if margin else ""
    if match.winner is not None:
        name = match.scoreboard.names[match.winner]
        who = (
            "You win"
            if kind == "won" and (name == DEFAULT_NAME or not setup.traits.open_seats)
            else f"{name} wins"
        )
        return f"{who}{by}{'!' * (kind == 'won')}"
    return {
        "drawn": "A draw",
        "abandoned": "Everybody left: nobody wins",
        "new best": f"New {'Daily ' * setup.traits.once_a_day}best{by}!",
        "first best": "Your first Daily!" if setup.traits.once_a_day else "Your first best!",
        "short of best": f"{margin} short of your best" if margin else "Level with your best",
    }.get(kind, "Game over")


def counting_note(match: Match) -> str:
    """Why a finished game doesn't count, or counts with a mark."""
    setup, hints = match.game.setup, match.record.hints
    if not match.is_saved:
        return "Not saved! This game and its coins count only if the disk takes them before you quit."
    if match.settlement is None and not setup.practice:
        return "Saved. Its coins and any best follow when your games have been counted."
    if match.sent:
        return "A challenge pays no coins." * (setup.practice and not match.is_reopened)
    if setup.practice:
        return f"{'Real dice pay' if setup.has_real_dice else 'Practice pays'} no coins, and no best is set."
    if not setup.rules.is_built_in:
        return "A house card pays no coins."
    return (
        f"Made with {counted(hints, 'hint')}."
        if hints and "best" in match.outcome.kind and match.outcome.is_happy
        else ""
    )
