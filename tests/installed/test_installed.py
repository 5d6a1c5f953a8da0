"""The trainer away from its checkout: each way of installing it opens and runs a drill."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.screen import running, virtual_screen

ROOT = Path(__file__).resolve().parents[2]
PINNED = ["--constraint", ROOT / "packaging" / "constraints.txt"]


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as environment:
        yield environment


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    environment = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    return environment / "bin"


def pip(scripts, *arguments):
    subprocess.run([scripts / "pip", "--quiet", *arguments], check=True)


def practises(program, screen, folder):
    line = [program, "--data-dir", folder / "data"]
    with running([*line, "--rules", "poker", "--open", "play-fold"], screen, folder) as keyboard:
        keyboard.press("p", "space", "f", "space")
    with running(line, screen, folder) as keyboard:
        keyboard.press("b", "p", "space")
    stats = subprocess.run([*line, "stats", "--json"], env=screen, cwd=folder, capture_output=True)
    return json.loads(stats.stdout)["attempts"]


def test_from_a_wheel(scripts, screen, tmp_path):
    pip(scripts, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    pip(scripts, "install", *PINNED, *tmp_path.glob("*.whl"))
    assert practises(scripts / "three-card-trainer", screen, tmp_path) == 3


def test_from_a_git_address(scripts, screen, tmp_path):
    pip(scripts, "uninstall", "--yes", "three-card-trainer")
    pip(scripts, "install", *PINNED, f"git+{ROOT.as_uri()}")
    assert practises(scripts / "three-card-trainer", screen, tmp_path) == 3


def test_the_standalone_program(screen, tmp_path):
    copy = shutil.copytree(ROOT / "dist" / "three-card-trainer", tmp_path / "copy", symlinks=True)
    assert practises(copy / "three-card-trainer", {**screen, "PATH": ""}, tmp_path) == 3
