"""The Linux release in a root that has only Debian's essential packages."""

import subprocess

from tests.screen import practises, unpack_linux_release, virtual_screen


def test_nothing_is_missing(tmp_path):
    sources = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Codename: bookworm"]
    mirror = subprocess.check_output(sources, text=True).split()[:1]  # this system's own, if any
    root = tmp_path / "root"
    subprocess.run(["debootstrap", "--variant=minbase", "bookworm", root, *mirror], check=True)
    assert not [
        *root.glob("usr/bin/python*"),
        *root.glob("usr/lib/*/libxcb*"),
        *root.glob("usr/lib/*/libGL*"),
    ]
    unpack_linux_release(root / "opt")
    with virtual_screen() as screen:
        bare = {"DISPLAY": screen["DISPLAY"], "HOME": "/root", "PATH": "/usr/sbin:/usr/bin"}
        assert practises(["chroot", root, "/opt/three-card-trainer/three-card-trainer"], bare) == 3
