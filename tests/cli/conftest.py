import pytest

from rpgtools.cli import main


@pytest.fixture
def run(capsys, home):
    def command(*words, fails=False):
        assert main(list(map(str, words))) == fails
        out, err = capsys.readouterr()
        assert not (out if fails else err)
        return err if fails else out

    return command
