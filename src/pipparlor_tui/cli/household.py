"""The commands that manage this computer's users, and that export, import or reset their games."""

import sys
from argparse import Namespace

from pipparlor_core.errors import OthersExportError, ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.cli.common import answers_yes, confirm, open_parlor
from pipparlor_tui.cli.output import print_json, progress_bar
from pipparlor_tui.text.household import (
    ASK_IF_OWN,
    OWN_PLACE,
    emptying_words,
    export_words,
    import_words,
    merge_words,
    split_words,
)
from pipparlor_tui.text.language import sentences, tr, worded


def players(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        people, current = parlor.household.everyone(), parlor.household.current
        if options.json:
            print_json({"players": [{"name": each.name, "current": each == current} for each in people]})
        else:
            print("\n".join(f"{'*' if each == current else ' '} {each.name}" for each in people))


def add(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        print(
            tr(
                "Added {name}. Choose them on the menu, or with --player.",
                name=parlor.household.add(options.name).name,
            )
        )
        for notice in parlor.household.take_notices():
            print(worded(notice))


def rename(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        old, new = parlor.household.names.rename(options.old, options.new)
        print(tr("Renamed {old} to {new}.", old=old, new=new))


def merge(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        print(merge_words(*parlor.household.names.merge(options.old, options.new)))


def split(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        print(split_words(parlor.household.names.split(options.name)))


def remove(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        person = parlor.household.find(options.name)
        parlor.household.check_removable()
        confirm(sentences(tr("Remove {name}?", name=person.name), emptying_words()), options)
        with progress_bar(tr("Exporting")) as report:
            exported = parlor.household.remove(person, report)
        print(sentences(tr("Removed {name}.", name=person.name), export_words(exported)))


def reset(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        confirm(sentences(tr("Start afresh?"), emptying_words()), options)
        with progress_bar(tr("Exporting")) as report:
            exported = parlor.household.reset(report)
        print(sentences(tr("Started afresh."), export_words(exported)))


def export(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        with progress_bar(tr("Exporting")) as report:
            transfers, path = parlor.transfers, typed_path(options.file)
            exported = (
                transfers.export_spreadsheet(path, options.sheet, report)
                if options.sheet
                else transfers.export(path, report)
            )
        print(export_words(exported))


def import_file(options: Namespace) -> None:
    with open_parlor(options) as parlor:

        def take(*, is_agreed: bool, is_own: bool) -> str:
            with progress_bar(tr("Importing")) as report:
                path = typed_path(options.file)
                return import_words(
                    parlor.transfers.import_file(path, report, is_agreed=is_agreed, is_own=is_own)
                )

        try:
            print(take(is_agreed=options.yes, is_own=options.mine))
        except OthersExportError as question:
            if not (sys.stdin and sys.stdin.isatty()):
                ways = [question.phrase, OWN_PLACE, Phrase("Or give --yes.")]
                if question.may_be_own:
                    ways.append(Phrase("If they are your own, from another computer, give --mine."))
                raise ParlorError(Phrase.joined(ways)) from None
            confirm(sentences(question.phrase, OWN_PLACE), options)
            is_own = question.may_be_own and answers_yes(sentences(ASK_IF_OWN, tr("Type yes or no.")))
            print(take(is_agreed=True, is_own=is_own))
