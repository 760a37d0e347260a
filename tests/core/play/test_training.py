"""Skill, and rounds of puzzles."""

from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from pipparlor_core.coach.puzzles import fresh_themes
from pipparlor_core.coach.review import Decision
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.jobs import Jobs
from pipparlor_core.play.training import past_games as past_games_module
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.strategy.playbook.look_alikes import Pair, Total
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.puzzles import look_alike_words
from pipparlor_tui.text.review import verdict_words
from tests.helpers import CLASSIC, due_count, eventually, finish, game_at, make_move, play_like, quietly


def studied(parlor):
    parlor.trainer.past_games.catch_up(quietly)
    return parlor.trainer.past_games


def dealt(parlor, theme=None, seed=None):
    puzzles = parlor.trainer.round(theme, seed)
    while not puzzles.is_over:
        puzzles.wait(quietly)
        puzzles.index += 1
    return puzzles


def solo(parlor, boosts=False, seed=None):
    return parlor.tables.solo("You", PARLOR, boosts, seed)


def test_skill_shows_from_the_third_counted_game_without_hints(parlor, seeds):
    games = [finish(solo(parlor)) for _ in range(2)]
    hinted = solo(parlor)
    hinted.roll(())
    hinted.count_hint()
    for aside in (
        hinted,
        solo(parlor, seed="practice"),
        solo(parlor, True),
        parlor.tables.friends(["A", "B"], PARLOR),
    ):
        finish(aside)
    assert (studied(parlor).on(PARLOR).skill(False), studied(parlor).on(PARLOR).skill(True)) == (None, None)

    games.append(finish(parlor.tables.daily("You")))
    reviews = [parlor.reviews.of_game(match.record, match.game) for match in games]
    for review in reviews:
        review.grade()
    lost = sum(d.cost for review in reviews for d in review.own.decisions if d.grade != "best")
    assert studied(parlor).on(PARLOR).skill(False).figure == pytest.approx(254.5953 - lost / 3, abs=0.01)


def test_skill_rests_on_the_latest_twenty_and_its_leaks_add_up(parlor, seeds):
    for _ in range(2):
        finish(solo(parlor))
    for _ in range(20):
        play_like(parlor, solo(parlor), Level.HARD)
    skill, accuracy = studied(parlor).on(PARLOR).skill(False), studied(parlor).accuracy()
    assert (skill.figure, accuracy.percent, accuracy.games) == (pytest.approx(254.5953, abs=0.01), 100, 20)
    assert accuracy.trend == sorted(accuracy.trend) and accuracy.trend[-2] < 99

    finish(solo(parlor))
    lost = sum(leak.points for leak in studied(parlor).on(PARLOR).leaks())
    assert studied(parlor).on(PARLOR).skill(False).figure == pytest.approx(254.5953 - lost, abs=0.01)


def test_following_the_hints_gambles_gives_nothing_away(parlor, seeds):
    gambles = 0
    for _ in range(4):
        match = solo(parlor)
        match.coach.wait()
        while not match.is_over:
            if match.game.dice:
                ranking = match.coach.situation(match.game).ranking()
                gambles += ranking.by_goal
                make_move(match, ranking.best)
            else:
                match.roll(())
    assert gambles
    assert (studied(parlor).on(PARLOR).skill(False).figure, due_count(parlor)) == (
        pytest.approx(254.5953, abs=0.01),
        0,
    )


def test_each_game_is_looked_through_once_in_the_background(parlor, launch, seeds, monkeypatch):
    for _ in range(3):
        finish(solo(parlor))
    parlor.trainer.past_games.resume()
    eventually(lambda: parlor.trainer.past_games.percent is None)
    monkeypatch.setattr(past_games_module, "review_seat", None)
    assert (
        studied(launch()).on(PARLOR).skill(False)
        == parlor.trainer.past_games.on(PARLOR).skill(False)
        is not None
    )


def test_a_round_has_the_costliest_mistakes_within_its_limits_and_then_fresh_ones(parlor, seeds):
    for _ in range(3):
        finish(solo(parlor))
    puzzles = dealt(parlor).puzzles
    losses = [puzzle.decision.loss for puzzle in puzzles if puzzle.key]
    costliest = next(parlor.trainer.past_games.due(parlor.now().date()))[1].loss
    assert [bool(puzzle.key) for puzzle in puzzles] == [True] * 7 + [False] * 3
    assert losses == sorted(losses, reverse=True) and losses[0] == pytest.approx(costliest, abs=0.01)
    assert max(Counter(puzzle.decision.theme for puzzle in puzzles).values()) <= 5


def test_a_chosen_theme_lifts_the_limits(parlor, seeds):
    for _ in range(4):
        finish(solo(parlor))
    theme = studied(parlor).on(PARLOR).leaks()[0].theme
    assert [(p.decision.theme, bool(p.key)) for p in dealt(parlor, theme).puzzles] == [(theme, True)] * 10


def test_fresh_puzzles_lean_to_the_weakest_theme():
    for seed in range(20):
        themes = Counter(
            fresh_themes(PARLOR, [PuzzleTheme.SETS] * 2, [PuzzleTheme.SETS, PuzzleTheme.CHANCE], Random(seed))
        )
        assert (themes.total(), themes[PuzzleTheme.SETS], themes[PuzzleTheme.CHANCE] >= 2) == (8, 3, True)


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_fresh_puzzle_has_a_right_answer_and_a_rivals_wrong_one(parlor, theme):
    puzzles = parlor.trainer.round(theme, "seed")
    for index in range(2):
        puzzles.index = index
        attempt = puzzles.wait(quietly)
        puzzle = puzzles.puzzles[-1]
        assert (puzzle.decision.theme, puzzle.source.level != "hard") == (theme, True)
        assert bool(attempt.goal) == (theme == "endgame") == (len(attempt.game.cards) == 2)
        assert bool(attempt.game.position.boosts) == (theme == "boosts")
        make_move(attempt, puzzle.decision.played)
        assert attempt.answer.loss >= 1 and not attempt.is_right
        attempt.start_over()
        make_move(attempt, puzzle.decision.best)
        assert attempt.is_right and attempt.reason().best == puzzle.decision.best


def test_a_seed_deals_the_same_ten_to_everyone(parlor, seeds):
    def positions(seed):
        return [puzzle.situation.position for puzzle in dealt(parlor, seed=seed).puzzles]

    newcomers = positions("club night")
    finish(solo(parlor))
    parlor.profile.change_settings(rules=CLASSIC)
    assert positions("club night") == newcomers
    another = parlor.trainer.round(seed="another")
    another.wait(quietly)
    assert another.puzzles[0].situation.position not in newcomers
    assert len(set(newcomers)) == 10


@pytest.mark.parametrize(
    ("dice", "hold", "right"),
    [("22456", (3,), False), ("22456", (0, 1), True), ("11234", (1, 2, 3, 4), True)],
)
def test_an_answer_is_right_under_half_a_point(solutions, dice, hold, right):
    game = game_at({}, dice, 2)
    situation = Situation(solutions[PARLOR], game.position, None)
    attempt = Attempt(
        Decision.of(game, Write(Box.CHANCE), situation.ranking()), situation, Jobs(lambda: None)
    )
    attempt.roll(hold)
    assert attempt.is_right == right == (attempt.answer.cost < 0.5)
    with pytest.raises(ParlorError, match="answered"):
        attempt.write(Box.ONES)


def test_a_mistake_comes_back_in_1_3_7_and_21_days_and_a_wrong_answer_starts_over(launch, clock, seeds):
    finish(solo(launch()))
    key, gaps = dealt(launch()).puzzles[0].key, []
    for right in (True, True, False, True, True, True, True, True):
        parlor = launch()
        puzzles = parlor.trainer.round()
        attempt = puzzles.wait(quietly)
        due = due_count(parlor)
        make_move(attempt, attempt.original.best if right else attempt.original.played)
        assert (puzzles.puzzles[0].key, due_count(parlor)) == (key, due - 1)
        for days in range(1, 100):
            clock.time += timedelta(days=1)
            if due_count(parlor) == due:
                gaps.append(days)
                break
    assert gaps == [1, 3, 1, 1, 3, 7, 21]


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("{")])
def test_a_lost_game_takes_only_its_own_puzzles(parlor, launch, seeds, spoil):
    finish(solo(parlor))
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)
    due = due_count(parlor)
    lost = finish(solo(parlor))
    assert studied(parlor).due_count(parlor.now().date()) > due
    spoil(parlor.store.finished.path(lost.record.id))
    after = launch()
    studied(after)
    assert due_count(after) == due


def test_an_old_gamble_that_was_sound_is_not_posed(parlor, seeds, monkeypatch):
    monkeypatch.setattr(past_games_module, "graded_for_goal", lambda decision, situation: decision)
    monkeypatch.setattr(past_games_module, "SKILL_GAMES", 1)
    play_like(parlor, solo(parlor), Level.HARD)
    for _ in range(9):
        match = solo(parlor)
        match.coach.wait()
        while not match.is_over:
            make_move(
                match, match.coach.situation(match.game).ranking().best
            ) if match.game.dice else match.roll(())
    for _ in range(2):
        play_like(parlor, solo(parlor), Level.HARD)
    assert studied(parlor) and due_count(parlor) > 0
    assert not any(puzzle.key for puzzle in dealt(parlor).puzzles)
    assert due_count(parlor) == 0


def test_playing_on_is_practice_from_that_move_with_new_dice(parlor, seeds):
    match = finish(parlor.tables.daily("You"))
    decision = parlor.reviews.of_game(match.record, match.game).own.decisions[4]
    branch = parlor.tables.play_on(decision, with_its_move=False)
    assert (branch.game.position, branch.game.setup.seed) == (decision.game.position, "1")
    branch = finish(parlor.tables.play_on(decision, with_its_move=True))
    assert branch.game.card[decision.played.box] == decision.played.points
    assert (branch.settlement.paid, parlor.profile.totals().practice_games) == (0, 1)


def test_two_copies_of_train_count_one_answer_once(parlor, launch, seeds):
    finish(solo(parlor))
    for attempt in [window.trainer.round().wait(quietly) for window in (parlor, launch())]:
        make_move(attempt, attempt.original.best)
    assert [standing.rights for standing in parlor.store.training.read().puzzles.values()] == [1]


def test_a_puzzle_answered_under_a_wrong_clock_comes_back(parlor, clock, seeds):
    finish(solo(parlor))
    today, due = clock.time, studied(parlor).due_count(clock.time.date())
    for years, left in ((10, due), (0, due - 1)):
        clock.time = today + timedelta(days=365 * years)
        attempt = parlor.trainer.round().wait(quietly)
        make_move(attempt, attempt.original.best)
        clock.time = today
        assert due_count(parlor) == left


def test_a_play_ons_lead_is_from_its_start_and_not_from_boosts(parlor, seeds):
    match = finish(parlor.tables.rival("You", Computer(Rival.NOVA, Level.HARD), PARLOR, False))
    branch = finish(
        parlor.tables.play_on(
            parlor.reviews.of_game(match.record, match.game).own.decisions[-2], with_its_move=False
        )
    )
    words = verdict_words(parlor.reviews.of_game(branch.record, branch.game))
    assert " at the start." in words and "oosts" not in words


def answer_all(dealt, right):
    while not dealt.is_over:
        attempt = dealt.wait(quietly)
        make_move(attempt, attempt.original.best if dealt.index < right else attempt.original.played)
        dealt.index += 1
    return dealt


@pytest.mark.parametrize("rule", [PlaybookRule.OPEN_PAIR, PlaybookRule.UPPER_SET])
def test_a_drill_has_three_look_alikes_and_uses_the_rules_own_limits(parlor, rule):
    puzzles = answer_all(parlor.trainer.round(rule, "drill"), 10).puzzles
    alikes = [each for each in puzzles if each.difference]
    assert len(alikes) == 3 and not puzzles[0].difference
    assert any(isinstance(each.difference, Pair | Total) for each in alikes)
    for each in alikes:
        advice = each.decision.ranking.advice
        assert each.decision.loss >= 1 and not advice.cost(advice.playbook.move)
        assert str(1 + list(PlaybookRule).index(rule)) in look_alike_words(each.difference, rule, PARLOR)


def test_a_passed_drill_is_not_asked_for_until_its_rule_is_broken_again(parlor, seeds):
    finish(parlor.tables.solo("You", PARLOR, False))
    (past_games := parlor.trainer.past_games).catch_up(quietly)
    rule = past_games.on(PARLOR).rule_leaks()[0].rule
    for right, drilled in ((7, []), (8, [rule])):
        answer_all(parlor.trainer.round(rule, "drill"), right)
        assert past_games.drilled_rules() == drilled
    finish(parlor.tables.solo("You", PARLOR, False, "1"))
    past_games.catch_up(quietly)
    assert past_games.drilled_rules() == []


def test_a_day_has_a_few_puzzles_however_many_are_due(parlor, seeds, clock):
    finish(parlor.tables.solo("You", PARLOR, False))
    finish(parlor.tables.solo("You", PARLOR, False))
    parlor.trainer.past_games.catch_up(quietly)
    counts = [parlor.trainer.todays_count()]
    answer_all(parlor.trainer.round(), 10)
    counts.append(parlor.trainer.todays_count())
    clock.time += timedelta(days=1)
    assert [*counts, parlor.trainer.todays_count()] == [7, 0, 7]
