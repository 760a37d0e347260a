"""The command that writes the page for phones."""

from argparse import Namespace

from pipparlor_core.errors import printable
from pipparlor_core.play.household.page_file import write_page
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.phone_page.document import page_html
from pipparlor_tui.text.language import tr


def page(options: Namespace) -> None:
    path, kept = write_page(typed_path(options.file), page_html())
    print(tr("Wrote the page for phones to {path}", path=printable(str(path), 300)))
    if kept:
        print(tr("The file that was there is kept as {path}", path=printable(str(kept), 300)))
    print(tr("Put it on any https site, and give its address in Settings."))
