"""What is slow to make, and the same for every test, is made by one process for the whole run."""

import os
import pickle
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path

FOLDER = "RPGTOOLS_TESTS_MADE"
"""The variable that names a run's folder for such things. The folder goes when the run ends."""


def once_a_run(make):
    """As `functools.cache`, among processes too. Its arguments must suit a file's name."""

    @cache
    @wraps(make)
    def made(*arguments):
        if FOLDER not in os.environ:
            return make(*arguments)
        file = Path(os.environ[FOLDER], "-".join([make.__name__, *arguments]))
        if file.exists():
            return pickle.loads(file.read_bytes())
        thing = make(*arguments)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(thing))
        with suppress(FileExistsError):  # on Windows, if another process made it meanwhile
            draft.rename(file)
        return thing

    return made
