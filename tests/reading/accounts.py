"""What every reader promises about the lines of its text."""

from rpgtools import RpgError
from rpgtools.reading import Reading
from rpgtools.reading.text import decode


def check_every_line(read, text):
    """Each line that is not blank is used, asked about or unused, or else the text is refused."""
    try:
        reading = read(text)
    except RpgError as error:
        assert str(error)
        return None
    assert isinstance(reading, Reading)
    asked = [line for question in reading.questions for line in question.lines]
    unused = [unused.line for unused in reading.unused]
    lines = enumerate(decode(text).split("\n"), start=1)
    assert sorted([*reading.used, *asked, *unused]) == [at for at, line in lines if line.strip()]
    assert all(unused.why for unused in reading.unused)
    assert all(question.answer in question.options for question in reading.questions)
    return reading
