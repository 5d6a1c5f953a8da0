"""The key for each step, wherever among the options it is offered."""

from trainer.training.procedure.moments import Act
from trainer.training.questions.answers import NextStep

# Steps share a letter only if they are never offered together.
_KEYS: dict[str, str] = {
    Act.CLOSE: "B",
    Act.CORRECT: "O",
    Act.RESTACK: "R",
    Act.COLLECT: "L",
    Act.DEAL_OWN: "D",
    Act.TAKE_ALL: "T",
    Act.TAKE_ANTE: "A",
    Act.LEAVE: "V",
    Act.TAKE_FOLD: "F",
    Act.TURN: "Y",
    Act.START_SETTLING: "Q",
    Act.CALL_HAND: "K",
    Act.FLOOR: "C",
    Act.PAY: "P",
    Act.CUT_AND_WAIT: "W",
    Act.STOP: "X",
    Act.WAIT: "W",
    Act.PROVE: "J",
    Act.HAND_OVER: "G",
    Act.DROP: "S",
    Act.TO_TRAY: "T",
    Act.PICK_UP: "I",
    Act.ENVY: "E",
    Act.CLEAR: "Z",
    Act.NOTHING: "N",
    Act.TOOK_BAD_BET: "O",
    Act.LEFT_STACK: "R",
    Act.LEFT_PROGRESSIVE: "L",
    Act.LEFT_FOLD: "F",
    Act.WRONG_SEAT: "S",
    Act.WRONG_WAGER: "A",
}


def step_key(step: NextStep) -> str:
    """A step at one seat has that seat's number."""
    return str(step.seat) if step.seat else _KEYS.get(step.act, "")
