from pathlib import Path, PurePath

import pipparlor_styles

_FOLDER = Path(pipparlor_styles.__file__).parent


def stylesheets(*names: str) -> list[str | PurePath]:
    """Return the paths for a screen's `CSS_PATH`.

    The sheets are read when it first opens, which keeps the launch short.
    """
    return [_FOLDER / f"{name}.tcss" for name in names]
