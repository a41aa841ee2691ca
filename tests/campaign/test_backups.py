"""Backups roll, and a restore says what it will do, can be taken back, and loses nothing."""

import shutil
import signal
import sqlite3
from _thread import interrupt_main
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Timer

import pytest

from rpgtools.campaign import Campaign, CampaignError, Stale, database, restoring
from rpgtools.campaign.backups import KEPT, back_up, backups, copies
from rpgtools.campaign.errors import restore_command
from rpgtools.campaign.restoring import plan_restore

from .purse import add, coins
from .spoiling import SPOILERS, run_sql, scribble


def test_backups_roll_but_idle_starts_push_none_out(path):
    for _ in range(3):
        back_up(path)
    assert len(backups(path)) == 1
    with Campaign(path) as campaign:
        for number in range(KEPT + 2):
            add(campaign, str(number))
            back_up(path)
        assert len(backups(path)) == KEPT
        assert coins(Campaign(backups(path)[0])) == coins(campaign)


def test_a_spoiled_document_does_not_push_the_good_backup_out(path):
    back_up(path)
    run_sql(path, "UPDATE documents SET body = '[]' WHERE kind = 'test.purse'")
    back_up(path)
    plan_restore(path).carry_out()
    assert coins(Campaign(path)) == {"Ana": 5}


@pytest.mark.parametrize("kind", ["text", "tiny", "cut short", "scribbled"])
def test_a_damaged_file_is_not_backed_up_and_is_restored(path, kind):
    good = back_up(path)
    SPOILERS[kind][0](path)
    damaged = path.read_bytes()
    with pytest.raises(CampaignError):
        back_up(path)
    plan = plan_restore(path)
    kept = plan.carry_out()
    assert (plan.backup.path, kept.read_bytes()) == (good, damaged)
    assert coins(Campaign(path)) == {"Ana": 5}


def test_a_damaged_file_is_restored_where_an_open_file_cannot_be_replaced(path, monkeypatch):
    def replace(self, target):
        if target == path:
            raise PermissionError
        return self.rename(target)

    back_up(path)
    scribble(path)
    monkeypatch.setattr(Path, "replace", replace)
    plan_restore(path).carry_out()
    assert coins(Campaign(path)) == {"Ana": 5}
    assert sorted(file.name for file in path.parent.iterdir()) == ["c.sqlite", "c.sqlite.backups"]


def test_a_damaged_backup_is_passed_over_or_refused(path):
    good = back_up(path)
    add(Campaign(path), "Bo")
    scribble(bad := back_up(path))
    assert plan_restore(path).backup.path == good
    with pytest.raises(CampaignError, match="Choose another backup"):
        plan_restore(path, bad)


def test_a_restore_says_what_is_lost_and_can_be_taken_back(path):
    back_up(path)
    tab = Campaign(path)
    add(tab, "Bo")
    add(tab, "Cy")
    plan = plan_restore(path)
    assert "“My campaign” goes back" in plan.outcome and "Added Ana" in plan.outcome
    assert "loses 2 entries, ending with “Added Cy”" in plan.loss
    kept = plan.carry_out()
    assert "loses nothing" in plan_restore(path, kept).loss
    add(tab, "Di")
    assert coins(tab) == {"Ana": 5, "Di": 0}
    back = plan_restore(path, kept)
    assert kept in copies(path) and "loses 1 entry, ending with “Added Di”" in back.loss
    back.carry_out()
    assert list(coins(tab)) == ["Ana", "Bo", "Cy"]


def test_a_restore_is_refused_if_more_would_be_lost_than_was_shown(path):
    back_up(path)
    plan = plan_restore(path)
    add(tab := Campaign(path), "Bo")
    with pytest.raises(Stale):
        plan.carry_out()
    assert "Bo" in coins(tab)


def test_no_action_slips_in_between_the_kept_copy_and_the_restore(path, monkeypatch):
    def keep_then_play(*arguments):
        kept = keep(*arguments)
        with pytest.raises(CampaignError, match="locked"):
            add(tab, "Bo")
        return kept

    back_up(path)
    monkeypatch.setattr(database, "LONGEST_WAIT", 0.01)
    tab, keep = Campaign(path), restoring.keep
    monkeypatch.setattr(restoring, "keep", keep_then_play)
    assert plan_restore(path).carry_out()


@pytest.mark.parametrize("state", ["healthy", "damaged", "missing"])
def test_another_campaigns_backup_is_refused_though_their_names_match(path, state):
    other = path.with_name("other.sqlite")
    with Campaign(other) as campaign:
        add(campaign, "Ana", 5)
    theirs = back_up(other)
    back_up(path)
    {"healthy": Path.stat, "damaged": scribble, "missing": Path.unlink}[state](path)
    with pytest.raises(CampaignError, match="another campaign") as caught:
        plan_restore(path, theirs)
    assert restore_command(other, theirs) in str(caught.value)


def test_a_backup_is_known_wherever_it_is_and_makes_a_campaign_where_there_is_none(path):
    backup = shutil.move(back_up(path), path.with_name("from a stick"))
    for target in (path, path.with_name("new.sqlite")):
        plan_restore(target, backup).carry_out()
        assert coins(Campaign(target)) == {"Ana": 5}


def test_a_campaign_that_takes_over_a_file_leaves_the_first_ones_backups(path):
    first = back_up(path)
    Campaign(other := path.with_name("other")).close()
    other.replace(path)
    for number in range(KEPT + 1):
        add(Campaign(path), str(number))
        back_up(path)
    assert first in backups(path)


@pytest.mark.parametrize("kind", ["newer", "read-only"])
def test_a_file_that_is_not_damaged_is_not_taken_for_damaged(path, kind):
    back_up(path)
    spoil, cause = SPOILERS[kind]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CampaignError, match=cause):
        plan_restore(path).carry_out()
    assert path.read_bytes() == before


@contextmanager
def left_alone_while_locked(path, lock):
    back_up(path)
    with Campaign(path) as campaign:
        add(campaign, "Bo")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        other.execute("SELECT * FROM entries").fetchall()
        yield
    assert (coins(Campaign(path)), len(copies(path))) == ({"Ana": 5, "Bo": 0}, 1)


@pytest.mark.parametrize("lock", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_a_restore_gives_up_on_a_locked_file(path, lock, monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 0.01)
    with left_alone_while_locked(path, lock), pytest.raises(CampaignError, match="is locked"):
        plan_restore(path).carry_out()


def test_ctrl_c_ends_the_wait_and_nothing_is_restored(path):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores Ctrl+C
    with left_alone_while_locked(path, "IMMEDIATE"), pytest.raises(KeyboardInterrupt):
        Timer(0.3, interrupt_main).start()
        plan_restore(path).carry_out()
