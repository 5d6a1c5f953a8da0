"""The system libraries that Qt needs on Linux, and how to get those that are missing.

It needs no other package, because the set-up script calls it before anything is installed.
"""

import os
import sys

from trainer.language import _

# Each library with its package under apt, dnf and pacman.
_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL", "libglvnd"),
    "libGL.so.1": ("libgl1", "mesa-libGL", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}
_INSTALLERS = (
    ("apt-get", "install", "-y", "--no-install-recommends"),
    ("dnf", "install", "-y"),
    ("pacman", "-S", "--needed", "--noconfirm"),
)


def missing_libraries() -> list[str]:
    if sys.platform != "linux":
        return []
    import ctypes

    missing = []
    for library in _LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing


def install_command(libraries: list[str]) -> list[str]:
    """Returns the command that installs them, or an empty list with no known package manager."""
    from shutil import which

    for column, installer in enumerate(_INSTALLERS):
        if which(installer[0]):
            return [*installer, *dict.fromkeys(_LIBRARIES[name][column] for name in libraries)]
    return []


def how_to_install(libraries: list[str]) -> str:
    command = install_command(libraries)
    if command:
        advice = _("Qt needs {libraries}; run: {command}")
    else:
        advice = _("Qt needs {libraries}; install them with your package manager")
    return advice.format(libraries=", ".join(libraries), command=" ".join(["sudo", *command]))


def why_qt_cannot_start(qt_said: str) -> str:
    if missing := missing_libraries():
        return how_to_install(missing)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return _("there is no screen to open the window on; see --help for what works without one")
    return _("the window could not be opened: {cause}").format(cause=qt_said)
