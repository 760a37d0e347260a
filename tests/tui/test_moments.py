"""Celebrations, outcomes, and the finer points of the table and the charts."""

import pytest
from rich.cells import cell_len

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_tui.drawing.line_chart import Curve, Plot, line_chart
from pipparlor_tui.drawing.score_plot import score_plot
from pipparlor_tui.drawing.short_names import short_names
from pipparlor_tui.screens.review.course import course, point_of
from pipparlor_tui.text.ascii import to_ascii
from pipparlor_tui.text.game import headline_words
from pipparlor_tui.widgets import celebration
from pipparlor_tui.widgets.celebration import Celebration
from tests.helpers import BOXES, finish, play_like, play_turns, quietly
from tests.tui.driving import in_loop, opened, prose, rows, shown, until_shown


def typed(parlor, *turns, names=("You",)):
    match = parlor.tables.real_dice(names, PARLOR, scorepad=True)
    for dice, box in turns:
        match.typed_roll((), tuple(map(int, dice)))
        match.write(box)
    match.take_steps()
    return match


@pytest.mark.parametrize("animated", [True, False])
@pytest.mark.parametrize(
    ("before", "keys", "words"),
    [
        ([], "33333", "FIVE ALIKE"),
        ([("66666", Box.FIVE_KIND)], "33333", "EXTRA FIVE"),
        ([("66661", Box.SIXES), ("55551", Box.FIVES), ("44441", Box.FOURS)], "333123", "UPPER BONUS"),
    ],
)
@in_loop
async def test_a_big_moment_fills_the_felt_until_a_key_takes_effect(
    parlor, monkeypatch, animated, before, keys, words
):
    monkeypatch.setattr(celebration, "FRAMES", 10**6)
    match = typed(parlor, *before)
    async with opened(parlor, match) as pilot:
        pilot.app.animation_level = "full" if animated else "none"
        await pilot.press(*keys)
        party = pilot.app.screen.query_one(Celebration)
        assert (party.view and party.view[0].words) == (words if animated else None)
        assert party.region.size == (party.parent.region.size if animated else (0, 0))
        moves = len(match.game.moves)
        await pilot.press("backspace")
        assert (party.display, len(match.game.moves)) == (False, moves - 1)


@pytest.mark.parametrize(
    ("mine", "theirs", "headline", "celebrated"),
    [(Level.HARD, Level.EASY, "You win by {}!", True), (None, Level.HARD, "Nova wins by {}", False)],
)
@in_loop
async def test_a_win_and_a_loss_each_have_their_headline(
    parlor, seeds, monkeypatch, mine, theirs, headline, celebrated
):
    played = []
    monkeypatch.setattr(Celebration, "play", lambda self, moment: played.append(moment.words))
    match = parlor.tables.rival("You", Computer(Rival.NOVA, theirs), PARLOR, False)
    play_like(parlor, match, mine) if mine else finish(match)
    async with opened(parlor, match) as pilot:
        mine, theirs = (card.total for card in match.game.cards)
        assert headline.format(abs(mine - theirs)) in await prose(pilot)
        assert (f"Final score {mine}" in await prose(pilot), played) == (
            not celebrated,
            ["YOU WIN"] * celebrated,
        )


def test_a_draw_and_the_bests_have_theirs(parlor, seeds):
    draw = typed(parlor, *(("12346", box) for box in BOXES for _ in "AB"), names="AB")
    first, second = (
        finish(parlor.tables.solo("You", PARLOR, False)),
        play_like(parlor, parlor.tables.solo("You", PARLOR, False)),
    )
    third = finish(parlor.tables.solo("You", PARLOR, False))
    a, b, c = (match.game.card.total for match in (first, second, third))
    assert [headline_words(each) for each in (draw, first, second, third)] == [
        "A draw",
        "Your first best!",
        f"New best by {b - a}!",
        f"{b - c} short of your best",
    ]


@pytest.mark.parametrize(
    ("names", "heads"),
    [
        ("Marta,Mark,Grandma,Grandpa", "Mart,Mark,G…ma,G…pa"),
        ("Christopher,Christina", "C…er,C…na"),
        ("Player 1,Player 2,Player 10", "P 1,P 2,P 10"),
        ("Ann,Annabel,Robert", "Ann,Anna,Robe"),
        ("Maria,Marianne,Marius", None),
        ("小明小明,小明小红,小明", None),
        ("aaaaab,aaaaba,aaabaa,aaaaaa", None),
    ],
)
def test_column_heads_tell_the_players_apart(names, heads):
    short = short_names(tuple(names.split(",")), 4)
    assert len(set(short)) == len(short) and max(map(cell_len, short)) <= 4
    assert heads is None or ",".join(short) == heads


@in_loop
async def test_a_follows_the_hint_and_the_keys_stay_in_view(parlor):
    match = parlor.tables.real_dice(["You"], PARLOR, scorepad=False)
    async with opened(parlor, match) as pilot:
        await pilot.press(*"53363", "1", "a")
        assert "press H first" in await prose(pilot)
        await pilot.press("h")
        assert "[1] ▲[2]▲ ▲[3]▲ [4] ▲[5]▲" in await prose(pilot)
        await pilot.press("a")
        assert match.held == (1, 2, 4)
        await pilot.press("space", *"33", "h", "a")
        assert pilot.app.screen.turn.pick is Box.FIVE_KIND


@in_loop
async def test_left_and_right_jump_between_the_boxes_that_pay(parlor):
    async with opened(parlor, typed(parlor)) as pilot:
        await pilot.press(*"11166", "home")
        picks = []
        for key in ("right", "right", "right", "right", "right", "left"):
            await pilot.press(key)
            picks.append(pilot.app.screen.turn.pick)
        assert picks == ["sixes", "three-kind", "full-house", "chance", "ones", "chance"]


@pytest.mark.parametrize(("size", "listed"), [((80, 24), False), ((120, 35), True), ((160, 48), True)])
@in_loop
async def test_a_large_table_lists_the_last_turns_and_nothing_touches_the_footer(parlor, seeds, size, listed):
    match = play_turns(parlor.tables.rival("You", Computer(Rival.MAKO, Level.EASY), PARLOR, True), 3)
    before, move = list(match.game.history())[-1]
    async with opened(parlor, match, size) as pilot:
        assert (f"3 Mako {spaced(before.dice)} {move.box.usual_name}" in await prose(pilot)) == listed
        assert pilot.app.screen.query_one("RivalCorner").region.bottom < size[1] - 1


@in_loop
async def test_four_players_keep_clear_of_both_edges(parlor):
    async with opened(parlor, play_turns(parlor.tables.friends([*"ABCD"], PARLOR), 2)) as pilot:
        await pilot.press("space")
        assert {row[0] + row[-1] for row in rows(pilot)[1:-1]} == {"  "}
        assert pilot.app.screen.card.region.right < 80


@in_loop
async def test_a_flawless_win_ends_at_the_top_of_the_chart(parlor, seeds):
    match = play_like(
        parlor, parlor.tables.rival("You", Computer(Rival.NOVA, Level.EASY), PARLOR, False), Level.HARD
    )
    async with opened(parlor, match) as pilot:
        await pilot.press("r")
        await until_shown(pilot, "Chance to win, by turn")
        ((points, _),) = pilot.app.screen.query_one("LineChart").view.curves
        assert (match.winner, points[-1]) == (0, (14, 100))
        assert "-0.0" not in await shown(pilot)
        await pilot.press("m")
        assert "blunder 0" in await shown(pilot)


def test_the_chart_passes_through_both_chances_of_the_worst_fall(parlor, seeds):
    match = play_like(parlor, parlor.tables.rival("You", Computer(Rival.NOVA, Level.EASY), PARLOR, False))
    (review := parlor.reviews.of_game(match.record, match.game)).work_out(quietly)
    worst = review.own.costliest_in_chance
    x, after = point_of(review, worst)
    points = course(review, 0, "ink").curves[0].points
    assert points[points.index((x, after)) - 1] == (x, after + 100 * worst.chance_lost) != (x, after)


@pytest.mark.parametrize("in_dots", [False, True])
def test_a_spike_within_one_column_is_drawn_whole(in_dots):
    spike = Plot([Curve([(0, 50), (5, 50), (5, 100), (5, 0), (5, 50), (10, 50)], "ink")], in_percent=True)
    rows = [
        "".join(span.text for span in line)[6:] for line in line_chart(spike, 27, 6, "ink", in_dots=in_dots)
    ]
    assert [len(row.replace(" ", "")) for row in rows[:5]] == [1, 1, 21, 1, 1]
    assert to_ascii("".join(rows)).count("?") == 25 * in_dots


@pytest.mark.parametrize("games", [2, 5, 40, 61, 1000])
def test_a_chart_of_scores_fills_its_room_and_names_its_games(games):
    scores = [200 + number * 37 % 90 for number in range(games)]
    lines = [
        "".join(span.text for span in line)
        for line in line_chart(score_plot(scores, "blue"), 74, 8, "pencil", in_dots=True)
    ]
    assert [len(line) for line in lines] == [74] * 8 and lines[-1].endswith(f"{games:,}")
    assert "".join(lines).count("●") == (games if games <= 60 else 0)


@in_loop
async def test_stats_keep_boosts_apart_and_a_best_opens_its_review(parlor, seeds):
    scores = [finish(parlor.tables.solo("You", PARLOR, number < 1)).game.card.total for number in range(13)]
    async with opened(parlor) as pilot:
        await pilot.press("t", *["right"] * 4)
        assert "No boosts: 12 games" in await shown(pilot)
        await pilot.press(*["left"] * 3, "down", "enter")
        assert pilot.app.screen._review.game.card.total == sorted(scores[1:])[-2]
