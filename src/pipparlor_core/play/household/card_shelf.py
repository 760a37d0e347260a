"""The scorecards that a person can choose from, and the making, changing and deleting of their own."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pipparlor_core.game.card_text import CardDefinition
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.store.cards import Listed
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.store import Store

FileText = Callable[[CardDefinition], str]
"""Writes a card's file, with comments in the reader's language."""


class CardDraft:
    """A family's card while the editor and its forms are changing it. Every change is saved at once."""

    def __init__(self, settings: SettingsFile, listed: Listed, file_text: FileText) -> None:
        self._settings, self._listed, self._file_text = settings, listed, file_text
        self.kept_copy: Path | None = None
        """The path of the copy that was kept of a file which had been edited by hand.

        The editor clears it after saying so.
        """

    @property
    def rules(self) -> Rules:
        return self._listed.rules

    @property
    def definition(self) -> CardDefinition:
        return self.rules.definition

    def save(self, changed: CardDefinition) -> None:
        if changed == self.definition:
            return
        text, expected = self._file_text(changed), self._file_text(self.definition)
        self._listed, self.kept_copy = self._settings.cards.rewrite(self._listed, text, expected)
        self._settings.reread()


class CardShelf:
    def __init__(self, store: Store) -> None:
        self._settings, self._tell = store.settings, store.files.tell

    def all(self, first_ids: Sequence[str] = ()) -> list[Listed]:
        """Return the built-in cards, starting with `first_ids`, and then the family's own.

        A bad file is left out with a notice.
        """
        listed, current = self._settings.cards.all(self._tell), self._settings.current.rules
        if current not in (each.rules for each in listed):  # The settings name a file in another folder.
            listed.append(Listed("", current))
        places = {card_id: place for place, card_id in enumerate(first_ids)}
        return sorted(listed, key=lambda each: places.get(each.rules, len(places)))

    def create(self, card: CardDefinition, file_text: FileText) -> Listed:
        return self._settings.cards.create(card.name, file_text(card))

    def draft(self, card: Listed, file_text: FileText) -> CardDraft:
        return CardDraft(self._settings, card, file_text)

    def delete(self, card: Listed) -> None:
        if self._settings.current.rules == card.rules:
            self._settings.change(rules=PARLOR)
        self._settings.cards.delete(card)
