"""The one error that users are meant to see."""


class InputError(ValueError):
    """Something a person typed or saved cannot be used. The message is one line naming why."""


def quoted(value: object, most: int = 40) -> str:
    """Returns a user's text in quotes, made safe to put in a one-line message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: most + 1])
    return f'"{text[:most]}..."' if len(text) > most else f'"{text}"'
