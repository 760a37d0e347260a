"""Phrases that the screens and line mode share."""

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.career.friends import HeadToHead
from pipparlor_core.career.settlement import Settlement
from pipparlor_core.career.totals import Duels, Tally
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix, Leave, Points, Roll, Write
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Computer, Setup
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Step
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.text.cards import with_card
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.language import listed, sentences, shown_name, tr, tr_n, worded

ASK_NAME = Phrase("What should your friends call you?")


def games_count(games: int) -> str:
    return tr_n("{count:,} game", "{count:,} games", games)


def turn_of(game: Game) -> str:
    return tr("Turn {turn} of {turns}", turn=game.turn, turns=game.setup.rules.turns)


def turn_and_rolls(game: Game) -> str:
    return tr_n(
        "Turn {turn}, {count} roll left", "Turn {turn}, {count} rolls left", game.rolls_left, turn=game.turn
    )


def whose_turn_words(name: str, *, is_yours: bool) -> str:
    return tr("Your turn") if is_yours else tr("{name}'s turn", name=name)


def versus(computer: Computer) -> str:
    return tr("vs {rival}", rival=computer.label)


def coins_words(coins: int | None) -> str:
    return tr("Counting coins...") if coins is None else tr_n("{count:,} coin", "{count:,} coins", coins)


def best_words(tally: Tally | None) -> str:
    if tally is None:
        return tr("No best yet")
    return (
        tr("Best {best} (hints)", best=tally.best)
        if tally.best_had_hints
        else tr("Best {best}", best=tally.best)
    )


def duel_words(*records: Duels | HeadToHead | None) -> str:
    """Add up some records of games against an opponent, as in "won 2 of 5"."""
    known = [each for each in records if each]
    games = sum(each.won + each.drawn + each.lost for each in known)
    return tr("won {won} of {games}", won=sum(each.won for each in known), games=games) if games else ""


def coin_items(settlement: Settlement, rules: Rules) -> list[tuple[str, str]]:
    """Return the lines of a game's payout, such as a win or a new best, each with its number of coins."""
    names = {
        "finishing": tr("Finishing"),
        "points": tr("Points scored"),
        "rival": tr("Beating your rival"),
        "bonus": tr("Upper bonus"),
        "fives": rules.label(Box.FIVE_KIND),
        "best": tr("New best"),
    }
    lines = [(worded(names[earning.reason]), f"+{earning.coins}") for earning in settlement.earnings]
    if over := sum(earning.coins for earning in settlement.earnings) - settlement.paid:
        lines.append((tr("Over today's limit"), f"-{over}"))
    return lines


def coins_line(settlement: Settlement) -> str:
    return tr_n(
        "+{count} coin, {left} left to earn today",
        "+{count} coins, {left} left to earn today",
        settlement.paid,
        left=settlement.limit_left,
    )


def mode_title(setup: Setup) -> str:
    title = versus(setup.computer) if setup.computer else worded(setup.kind)
    if setup.traits.once_a_day and setup.practice and (day := day_of_seed(setup.seed or "")):
        title = tr("Daily of {day}", day=short_date(day))
    if setup.has_real_dice:
        return listed([title, tr("scorepad") if setup.scorepad else tr("real dice")])
    return listed([title, tr("practice")]) if setup.practice and not setup.is_challenge else title


def game_title(setup: Setup) -> str:
    return with_card(mode_title(setup), setup.rules)


def progress(record: Record, game: Game) -> str:
    setup = game.setup
    if record.seat is not None:
        name = setup.names[1 - record.seat]
        state = (
            tr("your move against {name}", name=name)
            if game.seat == record.seat
            else tr("{name}'s move when you left", name=name)
        )
        if record.ticket and record.ticket.is_gone:
            score, other = game.cards[record.seat].total, game.cards[1 - record.seat].total
            state = tr("{score} to {name}'s {other}, room gone", score=score, name=name, other=other)
    elif setup.traits.open_seats:
        state = listed(setup.names)
    elif len(game.cards) == 1:
        state = tr_n("{count} point", "{count} points", game.card.total)
    else:
        state = tr("{score} to {other}", score=game.cards[0].total, other=game.cards[1].total)
    return tr("{mode}, turn {turn}: {state}", mode=mode_title(setup), turn=game.turn, state=state)


def outcome(record: Record, game: Game) -> str:
    """Say how a finished game went, in a word or two."""
    winner = record.winner(game)
    if len(game.cards) == 1:
        sent = record.challenge()
        return tr("{name} had {score}", name=sent.name, score=sent.score) if sent else ""
    if winner is None:
        return tr("all left") if game.is_abandoned else tr("draw")
    if game.setup.traits.open_seats:
        return tr("{name} won", name=game.setup.names[winner])
    return tr("won") if winner in record.own_seats else tr("lost")


def marked_name(name: str) -> str:
    """Return the player's own name with "(you)" added, to tell it from friends' names in a table."""
    return shown_name(name) if name == DEFAULT_NAME else tr("{name} (you)", name=name)


def seat_name(name: str, *, has_left: bool) -> str:
    return tr("{name} (left)", name=name) if has_left else shown_name(name)


def forfeit_words(record: Record) -> str:
    if record.forfeit is None:
        return ""
    name = record.setup.names[record.forfeit.seat]
    return (
        tr("{name} resigned.", name=name)
        if record.forfeit.reason == "resigned"
        else tr("{name} timed out.", name=name)
    )


def dice_checked(game: Game) -> str:
    rolls = [move for move in game.moves if isinstance(move, Roll)]
    fair = tr_n(
        "Dice checked: {count} of {count} roll fair.",
        "Dice checked: {count} of {count} rolls fair.",
        len(rolls),
    )
    return sentences(fair, tr("Nobody could foresee them.") if any(roll.salt for roll in rolls) else "")


def written(step: Step) -> str | None:
    """Announce a box that was written or corrected, or a player who left. Other moves give None."""
    move, seat, rules = step.after.moves[-1], step.before.seat, step.after.setup.rules
    if isinstance(move, Leave):
        return tr("{name} left the game.", name=step.after.setup.names[move.seat])
    if isinstance(move, Fix):
        name, entry, total = step.after.setup.names[move.seat], move.entry, step.after.cards[move.seat].total
        fixed = f"{entry.points} +{rules.terms.extra_five}" if entry.extra else entry.points
        return sentences(
            tr(
                "Corrected for {name}: {points} in {box}.",
                name=name,
                points=fixed,
                box=rules.label(entry.box),
            ),
            "" if move.box is entry.box else tr("{box} is open.", box=rules.label(move.box)),
            tr("Total {total}.", total=total),
        )
    if not isinstance(move, Write | Points):
        return None
    before, after = step.before.cards[seat], step.after.cards[seat]
    name, points, extra = step.before.name, after[move.box], after.extra_points - before.extra_points
    return sentences(
        tr("You wrote {points} in {box}.", points=points, box=rules.label(move.box))
        if name == DEFAULT_NAME
        else tr("{name} wrote {points} in {box}.", name=name, points=points, box=rules.label(move.box)),
        tr("+{points} for five alike again.", points=extra) if extra else "",
        tr("+{points} upper bonus.", points=after.upper_bonus)
        if after.upper_bonus > before.upper_bonus
        else "",
    )


def box_and_points(game: Game, box: Box) -> str:
    return tr("{box} for {points}", box=game.setup.rules.label(box), points=game.legal_boxes[box])


def counting_words(percent: int | None) -> str:
    return (
        tr("Your games are not counted")
        if percent is None
        else tr("Counting your games: {percent}%", percent=percent)
    )


def series_words(setup: Setup, series: Series | None) -> str:
    """Give the score of a series. The players stay in their first game's order, although the seats rotate."""
    if series is None:
        return ""
    seats = sorted(range(len(series.wins)), key=setup.first_seat_of)
    return tr(
        "Series: {wins}",
        wins=listed(f"{shown_name(setup.names[seat])} {series.wins[seat]}" for seat in seats),
    )


def headline_words(match: Match) -> str:
    (kind, margin), setup = match.outcome, match.game.setup
    if match.winner is not None:
        name = match.scoreboard.names[match.winner]
        if kind == "won" and (name == DEFAULT_NAME or not setup.traits.open_seats):
            return tr("You win by {margin}!", margin=margin) if margin else tr("You win!")
        if kind == "won":
            return (
                tr("{name} wins by {margin}!", name=name, margin=margin)
                if margin
                else tr("{name} wins!", name=name)
            )
        return (
            tr("{name} wins by {margin}", name=name, margin=margin)
            if margin
            else tr("{name} wins", name=name)
        )
    is_daily = setup.traits.once_a_day
    headlines = {
        "drawn": tr("A draw"),
        "abandoned": tr("Everybody left: nobody wins"),
        "new best": tr("New Daily best by {margin}!", margin=margin)
        if is_daily
        else tr("New best by {margin}!", margin=margin),
        "first best": tr("Your first Daily!") if is_daily else tr("Your first best!"),
        "short of best": tr("{margin} short of your best", margin=margin)
        if margin
        else tr("Level with your best"),
    }
    return headlines.get(kind) or tr("Game over")


def saving_warning(match: Match) -> str:
    """Return a warning if a finished game isn't saved or its coins aren't paid yet, or else an empty text."""
    if not match.is_saved:
        return tr("Not saved! This game and its coins count only if the disk takes them before you quit.")
    if match.settlement is None and not match.game.setup.practice:
        return tr("Saved. Its coins and any best follow when your games have been counted.")
    return ""


def counting_note(match: Match) -> str:
    """Return a small note for the results: why the game paid no coins, or how many hints were used for a new
    best.
    """
    setup, hints = match.game.setup, match.record.hints
    if match.sent:
        return tr("A challenge pays no coins.") if setup.practice and not match.is_reopened else ""
    if setup.practice:
        return (
            tr("Real dice pay no coins, and no best is set.")
            if setup.has_real_dice
            else tr("Practice pays no coins, and no best is set.")
        )
    if not setup.rules.is_built_in:
        return tr("A house card pays no coins.")
    return (
        tr_n("Made with {count} hint.", "Made with {count} hints.", hints)
        if hints and "best" in match.outcome.kind and match.outcome.is_happy
        else ""
    )


def first_roll_words(game: Game) -> str:
    """Say which boxes pay extra for these dice because they are the turn's first roll, or return nothing if
    none do.
    """
    offers = listed(
        tr("+{points} in {box}", points=points, box=game.setup.rules.label(box))
        for box, points in game.first_roll_points.items()
    )
    if not offers:
        return ""
    if game.setup.scorepad:
        return tr("If this was the first roll: {offers}.", offers=offers)
    return tr("First roll: {offers}, unless you roll again.", offers=offers)
