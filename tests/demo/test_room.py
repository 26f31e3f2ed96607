import pytest

from wordgames.demo.page.room import Room
from wordgames.demo.telegram import Telegram
from wordgames.errors import SetupError


def start(file):
    return Room(Telegram("42:a"), file)


def test_added_players_and_the_group_outlive_a_restart(tmp_path):
    before = start(tmp_path / "players.json")
    before.add("Третий", "ru")
    after = start(tmp_path / "players.json")
    assert [user.profile for user in after.players] == [user.profile for user in before.players]
    assert (after.group.id, after.group.statuses) == (before.group.id, before.group.statuses)
    assert after.add("", "en").profile["first_name"] == "Player 4"


def test_a_new_player_never_takes_the_id_of_a_forgotten_one():
    assert start(None).add("", "en").id != start(None).add("", "en").id


@pytest.mark.parametrize("damaged", ["[", "[1]", '[{"id": 3}]'])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, damaged):
    file = tmp_path / "players.json"
    file.write_text(damaged)
    with pytest.raises(SetupError, match=r"players\.json"):
        start(file)
    assert file.read_text() == damaged


def test_a_player_who_cannot_be_saved_is_not_added(tmp_path):
    room = start(tmp_path / "gone" / "players.json")
    with pytest.raises(ValueError, match="Cannot save"):
        room.add("", "en")
    assert len(room.players) == 2
