"""A limit on searching. It counts work, not time, so that every machine gives the same answer."""


class Exhausted(Exception):
    """A search has used up its budget."""


class Budget:
    """The work that a search may still do."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        """Count some work, and stop the search if that is too much."""
        self.left -= work
        if self.left < 0:
            raise Exhausted
