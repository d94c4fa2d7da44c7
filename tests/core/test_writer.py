import errno
import os
import threading

import pytest

from games.core.storage import writer as writer_module
from games.core.storage.writer import FileWriter
from tests.core.desk import contents


@pytest.fixture
def told():
    return []


@pytest.fixture
def writer(told):
    writer = FileWriter(told.append)
    yield writer
    writer.close()


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_hung_disk_holds_up_nobody_and_only_the_newest_is_kept(writer, tmp_path, monkeypatch):
    path, hanging, go_on, syncs = tmp_path / "a", threading.Event(), threading.Event(), []

    def hang(file):
        syncs.append(file)
        hanging.set()
        go_on.wait(30)

    monkeypatch.setattr(os, "fsync", hang)
    writer.write(path, b"first")
    assert hanging.wait(30)
    for number in range(100):
        writer.write(path, b"%d" % number)
    assert writer.read(path, 10) == b"99" and not path.exists()
    go_on.set()
    writer.flush()
    assert path.read_bytes() == b"99" and len(syncs) == 2


def test_a_failed_write_leaves_no_litter_and_is_retried_unasked(tmp_path, monkeypatch):
    monkeypatch.setattr(writer_module, "RETRY_SECONDS", 0.01)
    path, heard = tmp_path / "a", threading.Semaphore(0)
    path.write_bytes(b"old")
    writer = FileWriter(lambda _: heard.release())
    writer.read(path)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        writer.write(path, b"new")
        assert heard.acquire(timeout=30)
        assert path.read_bytes() == b"old"
    assert heard.acquire(timeout=30)
    assert contents(tmp_path) == {path: b"new"}
    writer.close()


def test_one_file_that_cannot_be_written_does_not_stop_the_others(writer, tmp_path, told):
    (tmp_path / "blocked").write_bytes(b"")
    writer.write(tmp_path / "blocked" / "a", b"1")
    writer.write(tmp_path / "b", b"2")
    writer.flush()
    assert (tmp_path / "b").read_bytes() == b"2" and len(told) == 1


def test_a_failure_is_still_known_after_closing(writer, tmp_path, told, monkeypatch):
    monkeypatch.setattr(os, "fsync", refuse)
    writer.write(tmp_path / "a", b"1")
    writer.close()
    assert not writer.flush() and writer.failure == "no space left on device" and len(told) == 1


def test_nothing_replaces_a_file_until_it_has_been_set_aside(writer, tmp_path):
    path, aside = tmp_path / "a.json", tmp_path / "aside"
    path.write_bytes(b"damaged")
    aside.write_bytes(b"in the way")
    writer.set_aside(path, aside)
    writer.write(path, b"new")
    writer.flush()
    assert path.read_bytes() == b"damaged"
    aside.unlink()
    writer.flush()
    assert contents(tmp_path) == {path: b"new", aside / "a.1.json": b"damaged"}


def test_what_is_set_aside_never_replaces_what_was_before(writer, tmp_path):
    for data in (b"1", b"2", b"3"):
        (tmp_path / "a").write_bytes(data)
        writer.set_aside(tmp_path / "a", tmp_path / "aside")
        writer.flush()
    assert sorted(contents(tmp_path).values()) == [b"1", b"2", b"3"]


def test_a_copy_that_could_not_lock_at_first_waits_for_one_that_has_since(
    tmp_path, told, monkeypatch
):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    writer, other = FileWriter(told.append, tmp_path), FileWriter(pytest.fail, tmp_path)
    other.claim()
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", read_only)
        writer.claim()
    writer.write(tmp_path / "a", b"1")
    assert not writer.flush() and not (tmp_path / "a").exists()
    assert "another copy" in told[0]
    other.close()
    writer.close()
    assert (tmp_path / "a").read_bytes() == b"1"
