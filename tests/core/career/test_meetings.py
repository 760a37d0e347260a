from tests.core.play.test_family_table import pad, scratch_out


def test_a_table_is_a_meeting_with_everybody_who_stayed(parlor):
    names = ("You", "Ann", "Bob", "Cy", "Di")
    match = pad(parlor, "chance 20", "chance 19", "chance 20", "chance 21", names=names)
    match.leave(4)
    scratch_out(match)
    stats = parlor.statistics()
    ann, bob, cy, di = map(stats.meetings_with, names[1:])
    assert [(each.duel, each.scores) for each in (*ann, *bob, *cy, *di)] == [
        ("won", (20, 19)),
        ("drawn", (20, 20)),
        ("lost", (20, 21)),
    ]
    assert ann[0].played == ann[0].game.played
