"""One terminal and three phones keep a league for a week, by links and pasted messages alone."""

from datetime import timedelta
from random import Random

from pipparlor_core.career.league import monday_of, week_table
from pipparlor_core.game.moves import Write
from pipparlor_tui.text.challenge import message
from tests.browser.phone import daily_game
from tests.helpers import finish, quietly


def test_a_week_by_links(new_phone, site, parlor, clock):
    parlor.profile.change_settings(name="Ann", page=site)
    phones, rng = {name: new_phone() for name in ("Bo", "Zoë", "小明")}, Random(3)
    clock.time += timedelta(days=5)
    monday, games = monday_of(clock().date()), {}
    for day in (monday + timedelta(number) for number in range(7)):
        own = finish(parlor.tables.daily("Ann"))
        (review := parlor.reviews.of_game(own.record, own.game)).work_out(quietly)
        chat = [message(review, parlor.tables.challenges.code(own.record, own.game), 1, site)]
        games["Ann", day] = own.game
        for name, phone in phones.items():
            phone.page.clock.set_fixed_time(clock.time)
            phone.open(chat[-1].split()[-1], name if day == monday else None).sees("Roll to begin")
            games[name, day] = daily_game(
                day, lambda game: game.play(Write(rng.choice(list(game.legal_boxes))))
            )
            phone.make(games[name, day].moves)
            chat.append(phone.message())
        parlor.chats.take_paste("\n".join(reversed(chat)))
        clock.time += timedelta(days=1)
    league = parlor.league
    league.grade(list(days := league.gather()))
    table = week_table(days, monday)
    assert {(row.name, day): card.score for row in table for day, card in row.cards.items()} == {
        key: game.card.total for key, game in games.items()
    }
    for row in table:
        (review := parlor.reviews.beside(league.game_of(monday, row.cards[monday]))).work_out(quietly)
        theirs = review.players[-1]
        assert round(row.cards[monday].grade.accuracy, 6) == round(
            100 * (1 - theirs.lost / theirs.expected), 6
        )
