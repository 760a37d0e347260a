from argparse import Namespace
from typing import Any

from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.cli.common import open_parlor
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.cli.output import SOLVING, print_json, progress_bar, show, table_of
from pipparlor_tui.plain.puzzles import retry
from pipparlor_tui.routes import Review
from pipparlor_tui.text.challenge import better_words, difference_words
from pipparlor_tui.text.dates import numeric_date
from pipparlor_tui.text.game import game_title
from pipparlor_tui.text.language import labelled, tr
from pipparlor_tui.text.review import (
    chance_lost_words,
    decision_grid,
    move_by_move,
    split_grid,
    thresholds,
    verdict_words,
    why,
)


def review(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        found = (
            parlor.reviews.of_last_game()
            if options.file is None
            else parlor.reviews.of_file(typed_path(options.file))
        )
        (show_review if options.retry is None else _retry)(parlor, options, found)


def show_review(parlor: Parlor, options: Namespace, found: GameReview) -> None:
    record, game, path = found.record, found.game, found.path
    if not options.json and not is_plain(options):
        open_app(parlor, options, Review(found))
        return
    with progress_bar(SOLVING) as report:
        found.work_out(report)
    players, sentence = found.players, verdict_words(found)
    if options.json:
        print_json(
            {
                "players": [
                    _as_json(player) | {"unaided": found.is_unaided(seat), "accuracy": found.accuracy(seat)}
                    for seat, player in enumerate(players)
                ],
                "verdict": sentence,
                "file": str(path),
            }
        )
        return
    show(
        f"{game_title(game.setup)}, {numeric_date(record.day)}",
        table_of(split_grid(found)),
        sentence,
        f"{better_words(found, is_first_you=False)} {difference_words(found)}" if found.sent else "",
        *(
            table_of(decision_grid(p.costliest), tr("{name}: the costliest", name=p.name))
            for p in players
            if p.costliest
        ),
        *(labelled(p.name, chance_lost_words(worst)) for p in players if (worst := p.worst_fall_in_chance)),
        *(tr("{name}: move by move", name=p.name) + f"\n{move_by_move(p.decisions)}" for p in players),
        thresholds(),
    )
    print(tr("Record: {path}", path=printable(str(path), 1000)))


def _retry(parlor: Parlor, options: Namespace, found: GameReview) -> None:
    if options.json:
        raise ParlorError("--try asks for moves, so it can't go with --json.")
    with progress_bar(SOLVING) as report:
        found.grade(report)
    number, decisions = options.retry, found.own.decisions
    if not 0 <= number <= len(decisions):
        raise ParlorError(
            "There is no move {number}: {name} made {count}.",
            number=number,
            name=found.own.name,
            count=len(decisions),
        )
    chosen = decisions[number - 1 : number] if number else [each for each in decisions if each.is_costly]
    if not chosen:
        print(tr("There is no costly move to try again. Give --try a move's number."))
    else:
        retry(parlor, found, chosen)


def _as_json(player: PlayerReview) -> dict[str, Any]:
    found = player.as_json()
    for move, decision in zip(found["moves"], player.decisions, strict=True):
        move["reason"] = why(decision)
    return found
