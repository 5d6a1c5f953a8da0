import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.test_nothing_is_lost import ROOT, on_linux, practised
from trainer.engine.errors import InputError
from trainer.storage.files import replacing


def write(path, content=b"new"):
    with replacing(path) as file:
        file.write(content)


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "out" / "results.csv"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def is_untouched(target):
    return target.read_bytes() == b"old" and list(target.parent.iterdir()) == [target]


def run(folder, *arguments, **how):
    line = [sys.executable, "-B", "-m", "trainer", "--data-dir", folder, *arguments]
    done = subprocess.run(line, cwd=ROOT, stderr=subprocess.PIPE, text=True, check=False, **how)
    return done.returncode, done.stderr.splitlines()


@on_linux
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".3ct"])
def test_an_export_to_a_full_disk_says_so_in_one_line(database, folder, target, suffix):
    import resource

    practised(database, 400)
    target = target.rename(target.with_suffix(suffix))
    status, said = run(
        folder,
        *("export", target),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert (status, said) == (2, [f"three-card-trainer: cannot write {target}: file too large"])
    assert is_untouched(target)


@on_linux
@pytest.mark.parametrize("asked", ["rules", "--help"])
def test_output_to_a_full_disk_says_so_in_one_line(folder, asked):
    with Path("/dev/full").open("w") as full:
        status, said = run(folder, asked, stdout=full, env=os.environ | {"PYTHONUNBUFFERED": ""})
    assert said == ["three-card-trainer: cannot write the output: no space left on device"]
    assert status == 2


def test_a_file_that_excel_holds_open_is_to_be_closed(target, monkeypatch):
    def as_windows_does(*_paths):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", as_windows_does)
    with pytest.raises(InputError, match=r"results\.csv: if it is open in Excel.* close it"):
        write(target)
    assert is_untouched(target)


def test_a_read_only_file_is_not_replaced(target, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_asked: False)  # root may write to anything
    with pytest.raises(InputError, match="read-only"):
        write(target)
    assert is_untouched(target)


@on_linux
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_permissions(target, mode):
    target.chmod(mode)
    write(target)
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", mode)


@on_linux
def test_a_link_still_leads_to_the_replaced_file(target, tmp_path):
    link = tmp_path / "link.csv"
    link.symlink_to("out/results.csv")
    write(link)
    assert link.is_symlink()
    assert target.read_bytes() == b"new"


@on_linux
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(pipe)
        assert reader.read() == b"new"
    assert pipe.is_fifo()
