"""Turns an answer into the keys or clicks that give it."""

from trainer.engine.chips import fewest_chips
from trainer.engine.money import parse_amount
from trainer.engine.stakes import wager_title
from trainer.training.questions.paying import wager_keys
from trainer.training.questions.prompt import PickCards, PointAt, ReadOn, TableMove, TypeNumber


def give(user, answer, *, mouse=False):
    prompt = user.view.run.prompt
    ask, words = prompt.ask, answer.split()

    def use(label, key):
        user.click(label) if mouse else user.press(key)

    if isinstance(ask, ReadOn):
        return use("Got it", "Space")
    if isinstance(ask, PickCards):
        for card in words:
            use(user.cards()[user.cards().index(card)].spoken, str(user.cards().index(card) + 1))
        return use("Confirm", "Enter")
    options = {option.answer: option for option in (*ask.options, *getattr(ask, "on_wager", ()))}
    if answer not in options and isinstance(ask, TableMove):
        if words[0] == "open":
            return use(f"Seat {words[1]},", f"Alt+{words[1]}")
        seat, wager, *words = words
        if not prompt.scene.in_hand:
            use(f"Seat {seat}", f"Alt+{seat}")
        use(f"{wager_title(wager)}", wager_keys(user.state.game)[wager])
    if option := options.get(" ".join(words)):
        return use(option.label, option.key)
    if isinstance(ask, PointAt):
        return use(wager_title(answer), wager_keys(user.state.game)[answer])
    if isinstance(ask, TypeNumber):
        if mouse and ask.likely:
            return user.click(answer)
        for digit in answer:
            use(digit, digit)
        return use("Confirm", "Enter")
    if mouse:
        user.click(
            *(f"Cut a {label} chip" for label in map(_label, fewest_chips(parse_amount(words[1]))))
        )
    else:
        user.press(*words[1])
    return use("Pay", "Enter")


def _label(chip):
    return f"{chip // 100_000}K" if chip >= 100_000 else chip // 100
