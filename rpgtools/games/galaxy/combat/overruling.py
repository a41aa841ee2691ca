"""A refusal that the GM may overrule."""

from collections.abc import Callable

from ....core.errors import Refused


def unless_overruled(check: Callable[[], None], overruled: bool) -> str:
    """Run a check, whose refusal stands unless the GM has `overruled` it.

    Returns:
        A sentence for the summary that names what was overruled, or else a blank.
    """
    try:
        check()
    except Refused as refusal:
        if not overruled:
            raise
        return f"The GM overrules “{str(refusal).rstrip('.')}”"
    return ""
