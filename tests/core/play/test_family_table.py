"""Many seats, rivals among friends, leaving, turns by points and corrections."""

import pytest
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.moves import Points, Write
from pipparlor_core.game.parsing import parse_entry, parse_fix
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store import documents
from pipparlor_core.strategy.chances.goal_solver import GoalSolver
from tests.helpers import BOXES, finish, quietly, run

NOVA, VEGA = Computer(Rival.NOVA, Level.HARD), Computer(Rival.VEGA, Level.EASY)


def pad(parlor, *turns, names=("Ann", "Bob")):
    match = parlor.tables.real_dice(names, PARLOR, scorepad=True)
    for turn in turns:
        match.enter_points(parse_entry(turn, PARLOR))
    return match


def scratch_out(match, leaving=0):
    """To the end, or until so many turns are left."""
    while sum(len(match.game.cards[seat].open_boxes) for seat in match.game.seats_in) > leaving:
        box = match.game.card.open_boxes[0]
        match.enter_points(Points(box, 5 * (box is Box.CHANCE)))
    return match


def fix(match, words):
    match.correct(parse_fix(words, match.game))


@pytest.mark.parametrize(
    ("seats", "refusal"),
    [
        (list("ABCDEFG"), "seats 2 to 6 players, not 7. A scorepad seats 8."),
        ([NOVA, VEGA], "At least one seat is a person's"),
        (["A", NOVA, Computer(Rival.NOVA, Level.EASY)], "Nova can sit only once"),
    ],
)
def test_seats_that_are_refused(parlor, seats, refusal):
    with pytest.raises(ParlorError, match=refusal):
        parlor.tables.friends(seats, PARLOR)


def test_rivals_among_friends_play_their_turns_and_only_people_have_a_record(parlor, seeds):
    match = parlor.tables.friends([NOVA, "Ann", VEGA, "Bob", "Cy"], PARLOR)
    match.finish_computer_turn()
    assert Goal.in_game(match.game, None).computers == (NOVA, VEGA, None, None)
    finish(match)
    stats = parlor.statistics()
    assert (match.winner, stats.totals.duels) == (0, [])
    assert [(name, each.wins) for name, each in stats.friends.items()] == [("Ann", 0), ("Bob", 0), ("Cy", 0)]
    assert match.settlement.paid == 5 + match.record.own_card(match.game).total // 10


def test_a_card_that_left_is_skipped_and_cannot_win_pay_or_sit_again(parlor):
    match = pad(parlor, "5k 50", "ones 1", names=("Ann", "Bob", "Cy"))
    match.leave(0)
    assert match.game.name == "Cy" and len(Goal.in_game(match.game, None).others) == 1
    scratch_out(match)
    assert (match.winner, match.outcome, match.series.wins) == (1, ("won", 1), (0, 1, 0))
    assert list(parlor.statistics().friends) == ["Bob", "Cy"]
    again = parlor.tables.play_after(match).game.setup
    assert (again.names, again.series.wins) == (["Cy", "Bob"], (0, 1))


def test_leaving_in_mid_turn_can_be_taken_back(parlor):
    match = parlor.tables.friends(["Ann", "Bob", NOVA], PARLOR)
    match.roll(())
    match.toggle_hold(0)
    before = match.game
    match.leave(0)
    assert (match.game.name, match.game.dice, match.held) == ("Bob", (), ())
    match.take_back()
    assert match.game == before


def test_when_no_person_is_left_nobody_has_won(parlor):
    match = parlor.tables.friends(["Ann", NOVA], PARLOR)
    match.roll(())
    match.write(Box.CHANCE)
    match.finish_computer_turn()
    match.leave(0)
    assert (match.is_over, match.winner, match.outcome.kind, match.settlement.paid) == (
        True,
        None,
        "abandoned",
        0,
    )
    review = parlor.reviews.of_game(match.record, match.game)
    review.work_out(quietly)
    assert review.verdict is None and parlor.profile.totals().tallies == []


def test_a_review_of_six_solves_each_late_turn_once(no_known_chances, parlor, monkeypatch):
    match = finish(parlor.tables.friends(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"], PARLOR, "six"))
    solved, solve = [], GoalSolver.solve
    monkeypatch.setattr(GoalSolver, "solve", lambda *call: solved.append(call) or solve(*call))
    parlor.reviews.of_game(match.record, match.game).work_out(quietly)
    assert len(solved) == 6 * 5


@pytest.mark.parametrize(
    ("turn", "refusal"),
    [
        ("threes 10", "It takes 0, 3, 6, 9, 12 or 15."),
        ("chance 0", "It takes 5 to 30."),
        ("full house 30", "It takes 0 or 25."),
        ("fours 20 +100", "needs points in Five of a kind"),
    ],
)
def test_points_that_a_box_cannot_hold(parlor, turn, refusal):
    match = pad(parlor)
    match.typed_roll((), (1, 2, 3, 4, 6))
    with pytest.raises(ParlorError, match=refusal):
        match.enter_points(parse_entry(turn, PARLOR))
    assert match.game.dice == (1, 2, 3, 4, 6)


def test_a_correction_touches_no_other_turn(parlor):
    match = pad(parlor, "5k 50", "sixes 30", "fours 20 +100", "fives 25", "scratch large", "fours 4")
    fix(match, "bob fours 8")
    fix(match, "ann fours to 3k 20")
    ann, bob = match.game.cards
    assert (ann[Box.FOURS], ann.total, bob.total, match.game.name) == (None, 170, 98, "Ann")
    with pytest.raises(ParlorError, match="Take that off them first"):
        fix(match, "ann 5k 0")
    fix(match, "ann 3k 20 +0")
    fix(match, "ann 5k 0")
    assert match.game.cards[0].total == 20 and match.record.replay() == match.game


def test_a_finished_game_is_corrected_in_place_and_the_records_follow(parlor, launch):
    match = scratch_out(pad(parlor, "ones 1", "ones 2"))
    played = match.record.played
    fix(match, "ann chance 30")
    stats = launch().statistics()
    assert (match.winner, stats.totals.practice_games, stats.latest[0].record.played) == (0, 1, played)
    assert [(name, each.wins, each.best) for name, each in stats.friends.items()] == [
        ("Ann", 1, 31),
        ("Bob", 0, 7),
    ]


def test_corrections_on_two_computers_leave_one_game_with_both(parlor, clock, tmp_path):
    other = Parlor(Folders.under(tmp_path / "other"), clock)

    def send(sender, receiver):
        return receiver.transfers.import_file(
            sender.transfers.export(tmp_path / str(id(sender)), quietly).path, quietly
        )

    match = scratch_out(pad(parlor))
    send(parlor, other)
    fix(match, "ann ones 3")
    other.store.counter.correct(match.record.id, parse_fix("bob twos 4", match.game))
    assert (send(parlor, other).corrected, send(other, parlor).corrected, send(parlor, other).corrected) == (
        1,
        1,
        0,
    )
    for each in (parlor, other):
        ((_, game),) = each.statistics().latest
        assert [card.total for card in game.cards] == [8, 9]


def test_a_corrected_box_is_no_decision(parlor):
    match = pad(parlor, names=list("ABCD"))
    while not match.is_over:
        match.typed_roll((), (1, 2, 3, 4, 6), Write(match.game.card.open_boxes[0]))
    fix(match, "a ones 2")
    review = parlor.reviews.of_game(match.record, match.game)
    assert [len(player.decisions) for player in review.players] == [12, 13, 13, 13]


def test_a_scorepad_in_line_mode_to_a_correction_of_the_last_box():
    turns = [f"{box} {5 * (box is Box.CHANCE)}" for box in BOXES[2:] for _ in range(2)]
    lines = ["threes 10", "33356 ones", "scratch ones", "ones 2", "leave Cy", "twos 4", "22256 twos", *turns]
    printed = run(
        "friends",
        "Ann Marie",
        "Ann",
        "Cy",
        "--scorepad",
        typed="\n".join([*lines, "fix ann marie chance 30"]),
    ).stdout
    assert "Error: Threes can't hold 10" in printed and "Cy left the game." in printed
    assert printed.split("Corrected")[0].endswith("Winner: Ann\n")
    assert printed.endswith(
        "Final score: Ann Marie 34\nFinal score: Ann 11\nFinal score: Cy 2\nWinner: Ann Marie\n"
    )


def test_one_name_and_two_rivals_from_the_command():
    printed = run(
        "friends", "Ann", "--rival", "mako:easy", "--rival", "Vega", typed="roll\nscore\n" * 13
    ).stdout
    assert printed.count("Final score: ") == 3 and "Vega wrote" in printed


def test_a_game_that_another_window_has_deleted_is_not_corrected_or_brought_back(parlor, launch):
    match = scratch_out(pad(parlor))
    reopened = parlor.tables.reopen(parlor.statistics().latest[0].record)
    launch().tables.delete_finished(match.record)
    for each in (match, reopened):
        with pytest.raises(ParlorError, match="no longer stored"):
            fix(each, "ann ones 3")
    assert not parlor.statistics().history and not parlor.store.unfinished.stored()


def test_a_correction_never_grows_a_record_past_what_is_read_again(parlor, launch, monkeypatch):
    match = scratch_out(pad(parlor))
    monkeypatch.setattr(
        documents, "_MEGABYTE", parlor.store.finished.path(match.record.id).stat().st_size + 9
    )
    with pytest.raises(ParlorError, match=r"can't be saved \(it would be over 1 MB"):
        fix(match, "ann ones 3")
    assert launch().statistics().latest[0].game == match.game


def test_a_series_follows_a_correction_that_changes_an_earlier_winner(parlor, launch):
    first = pad(parlor, "ones 3", "ones 1", names=("Ann", "Bob", "Cy"))
    first.leave(2)
    second = scratch_out(parlor.tables.play_after(scratch_out(first)))
    fix(second, "ann twos 2")
    third = scratch_out(parlor.tables.play_after(second), leaving=3)
    third.close()
    assert (third.game.setup.names, third.series.wins) == (["Ann", "Bob"], (2, 0))
    fix(first, "bob ones 5")
    assert launch().unfinished.resume().series == Series((1, 1), 2, second.record.id)
    parlor.tables.delete_finished(second.record)
    assert parlor.tables.open(replace(third.record, id="other")).series.wins == (2, 0)
