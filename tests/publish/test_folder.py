"""Writing the site's folder loses nothing that anyone else put there."""

import json

import pytest

from rpgtools import BadInput
from rpgtools.cli import main
from rpgtools.publish import folder as writing
from rpgtools.publish.folder import RECORD, read_files, write_folder

FIRST = {"index.html": b"one", "play/v-1/app.js": b"one", "same.css": b"same"}
SECOND = {"index.html": b"two", "play/v-2/app.js": b"two", "same.css": b"same"}


@pytest.fixture
def folder(machine):
    return machine / "new" / "site"


def test_a_new_version_replaces_ours_and_leaves_the_rest(folder):
    (folder / ".git").mkdir(parents=True)
    (folder / "CNAME").write_bytes(b"domain")
    write_folder(folder, FIRST)
    (folder / "play/handout.txt").write_bytes(b"mine")
    write_folder(folder, SECOND)
    assert read_files(folder) == {**SECOND, "CNAME": b"domain", "play/handout.txt": b"mine"}
    assert (folder / ".git").exists()
    assert not (folder / "play/v-1").exists()


@pytest.mark.parametrize(
    ("name", "reason"), [("", "such as notes.txt"), ("notes.txt", "is a file")]
)
def test_a_place_in_other_use_is_refused_before_anything_is_fetched(
    folder, capsys, monkeypatch, name, reason
):
    monkeypatch.setattr("rpgtools.publish.site.site_files", pytest.fail)
    folder.mkdir(parents=True)
    (folder / "notes.txt").write_bytes(b"mine")
    assert main(["site", str(folder / name)]) == 1
    assert reason in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("name", ["index.html", "play/v-2/app.js"])
def test_a_file_that_someone_changed_or_added_is_never_overwritten(folder, name):
    write_folder(folder, FIRST)
    writing.write_whole(folder / name, b"mine")
    with pytest.raises(BadInput, match="is not as this command left it"):
        write_folder(folder, SECOND)
    assert read_files(folder) == {**FIRST, name: b"mine"}


def test_an_old_file_that_someone_changed_is_not_removed(folder):
    write_folder(folder, FIRST)
    (folder / "play/v-1/app.js").write_bytes(b"mine")
    write_folder(folder, SECOND)
    assert read_files(folder) == {**SECOND, "play/v-1/app.js": b"mine"}


def test_the_record_cannot_remove_a_file_outside_the_folder(folder):
    write_folder(folder, FIRST)
    (folder.parent / "outside").write_bytes(b"same")
    record = json.loads((folder / RECORD).read_bytes())
    (folder / RECORD).write_text(json.dumps({**record, "../outside": record["same.css"]}))
    write_folder(folder, SECOND)
    assert (folder.parent / "outside").exists()


def test_a_run_that_was_cut_short_can_be_followed_by_any_other(folder, monkeypatch):
    write_folder(folder, FIRST)
    write_whole = writing.write_whole

    def until_full(file, data):
        if file.name == "app.js":
            raise OSError("No space left")
        write_whole(file, data)

    with monkeypatch.context() as patched, pytest.raises(OSError, match="No space"):
        patched.setattr(writing, "write_whole", until_full)
        write_folder(folder, SECOND)
    write_folder(folder, {"index.html": b"three"})
    assert read_files(folder) == {"index.html": b"three"}
