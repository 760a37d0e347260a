from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.store.files import Files
from pipparlor_core.store.people.roster import People
from pipparlor_core.store.settings_file import SettingsFile


def language_setting(folders: Folders, player: str | None) -> str:
    """Return the language in a person's settings, without opening their other files.

    It is empty for an unknown name.
    """
    people = People(folders)
    try:
        own = people.folders_of(people.chosen_id() if player is None else people.find(player).id)
    except ParlorError:
        return ""
    return SettingsFile(Files(own.data), own).current.language
