"""Background work can be cancelled and waited for, and its failure reaches the player."""

import threading

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import Jobs, checkpoint, report_progress
from pipparlor_core.play.table.latest_answers import LatestAnswers
from pipparlor_core.play.training import game_review, past_games
from tests.helpers import eventually, finish, quietly


def endless():
    while True:
        checkpoint()


def test_stopping_waits_for_every_job_and_a_later_one_does_nothing():
    jobs, started, log = Jobs(lambda: None), threading.Event(), []

    def work():
        try:
            started.set()
            endless()
        finally:
            log.append("tidied")

    job = jobs.start(work)
    started.wait(60)
    with jobs.stopped():
        assert (log, job.is_running, job.failure) == (["tidied"], False, None)
        jobs.start(lambda: log.append("late")).wait()
    jobs.start(lambda: log.append("afresh")).wait()
    assert log == ["tidied", "afresh"]


def test_a_job_that_waits_for_another_can_be_cancelled():
    jobs = Jobs(lambda: None)
    first = jobs.start(endless)
    second = jobs.start(first.wait)
    second.cancel()
    second.wait()
    assert first.is_running
    jobs.stop()


def test_progress_and_a_refusal_are_kept():
    def work():
        report_progress(0.42)
        raise ParlorError("No.")

    job = Jobs(lambda: None).start(work)
    job.wait()
    assert (job.percent, job.failure) == (42, "No.")


def test_a_new_subject_cancels_the_work_on_the_old_one():
    answers, ended = LatestAnswers(Jobs(lambda: None)), threading.Event()
    started = threading.Event()

    def double(number):
        try:
            started.set()
            return endless() if number == 1 else 2 * number
        finally:
            ended.set()

    assert answers.ask(double, 1) is None and started.wait(60)
    assert eventually(lambda: answers.ask(double, 2)) == 4 and ended.wait(60)


@pytest.mark.parametrize("label", ["Looking through your games", "The review"])
def test_a_fault_is_told_once_and_not_tried_for_ever(parlor, monkeypatch, job_faults, label):
    match = finish(parlor.tables.solo("You", PARLOR, False))
    for module in (past_games, game_review):
        monkeypatch.setattr(module, "graded_for_goal", lambda *_: 1 / 0)
    review = parlor.reviews.of_game(match.record, match.game)
    go_on = review.deepen_in_background if label == "The review" else parlor.trainer.past_games.resume
    go_on()
    assert eventually(parlor.household.take_notices) == [
        "Something went wrong: ZeroDivisionError('division by zero')."
    ]
    go_on()
    parlor.close()
    assert len(job_faults) == 1
    job_faults.clear()


def test_a_person_removed_while_their_games_are_looked_through_stays_removed(parlor, monkeypatch):
    bob, inside = parlor.household.add("Bob"), threading.Event()
    parlor.household.switch_to(bob)
    finish(parlor.tables.solo("Bob", PARLOR, False))
    store = parlor.store

    def slow(*_):
        try:
            inside.set()
            endless()
        finally:
            store.index.update(None)

    monkeypatch.setattr(past_games, "review_seat", slow)
    parlor.trainer.past_games.resume()
    inside.wait(60)
    parlor.household.remove(bob, quietly)
    store.jobs.stop()
    assert not store.files.data.exists()


def test_a_first_puzzle_waits_for_the_latest_games_alone(parlor, seeds):
    for _ in range(7):
        finish(parlor.tables.solo("You", PARLOR, False, "practice"))
    parlor.trainer.round().wait(quietly)
    assert len(parlor.store.index.findings()) == 5
