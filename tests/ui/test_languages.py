"""Choosing a language, and changing it."""


def test_the_command_line_chooses_the_windows_language(sit_down):
    user = sit_down(rules="poker", place="drills", language="es")
    assert user.control("Ejercicios").isChecked()
