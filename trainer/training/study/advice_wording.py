"""The solver's advice, in words for a trainee."""

from fractions import Fraction

from trainer.engine.game import Choice, Game, Outcome
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import Advice
from trainer.engine.words import capitalised, counted, listed, percent
from trainer.training.results.grade import Grade
from trainer.training.study.placard import before_cap

LABELS = {Choice.FOLD: "Fold", Choice.PLAY: "Play", Choice.PLAY_MAX: "Maximum"}
_DO = {Choice.FOLD: "fold", Choice.PLAY: "play", Choice.PLAY_MAX: "bet the maximum on"}
_DID = {Choice.FOLD: "folded", Choice.PLAY: "played", Choice.PLAY_MAX: "bet the maximum"}
_DOING = {Choice.FOLD: "folding", Choice.PLAY: "playing", Choice.PLAY_MAX: "the maximum"}


def aim(advice: Advice) -> Choice:
    """The best choice; the chart's, where several are equally good."""
    return advice.band.choice if advice.band.choice in advice.best else advice.best[-1]


def _instruction(band: Band) -> str:
    # "King high" goes back to lower case in a sentence; "K-9-4" must not.
    is_word = band.hands[1:2].islower() or band.hands.startswith("A ")
    hands = band.hands[0].lower() + band.hands[1:] if is_word else band.hands
    return f"{_DO[band.choice]} {hands}"


def _headed(line: ChartLine, text: str) -> str:
    return f"{line.title}, {text}" if line.up else capitalised(text)


def band_title(line: ChartLine, band: Band) -> str:
    return _headed(line, _instruction(band))


def chart_sentence(line: ChartLine) -> str:
    played = [_instruction(band) for band in line.bands if band.choice is not Choice.FOLD]
    folds = ["fold the rest"] if line.bands[0].choice is Choice.FOLD else []
    return _headed(line, "; ".join(played + folds)) + "."


def headline(advice: Advice, choice: Choice, grade: Grade) -> str:
    if grade is Grade.WRONG:
        better = _DOING[aim(advice)]
        if (choice, aim(advice)) == (Choice.PLAY_MAX, Choice.PLAY):
            better = "matching the Ante"
        return f"You {_DID[choice]}; {better} is better."
    if grade is Grade.CHART:
        return f"Right by the chart: you {_DID[choice]}."
    return f"Right: {_DOING[choice]} is {'best' if len(advice.best) == 1 else 'as good as any'}."


def chances(game: Game, advice: Advice) -> str:
    verbs = {Outcome.WIN: "wins", Outcome.PUSH: "ties", Outcome.LOSE: "loses"}
    ends = [
        f"{verbs[end]} {percent(advice.showdown[end])}" for end in verbs if advice.showdown[end]
    ]
    sentence = f"Played out, {game.name(advice.hand)} {listed(ends)} of the time"
    if advice.dealer_misses:
        sentence += f"; in {percent(advice.dealer_misses)} the dealer does not qualify"
        sentence += f", and {game.explain_miss(advice.hand)}"
    bonus = f" Playing also collects a bonus of {counted(advice.bonus, 'Ante')}"
    bonus += f"{before_cap(*game.rules.unstaked_bets)}."
    return f"{sentence}.{bonus if advice.bonus else ''}"


def difference(game: Game, advice: Advice, choice: Choice, ante: int) -> str:
    """What the choice gains or costs against the one that matters most beside it."""
    values, best = advice.values, aim(advice)

    def gap(better: Choice, worse: Choice) -> str:
        cents: Fraction = (values[better] - values[worse]) * ante
        return game.rules.money(cents) if round(cents) else "less than a cent"

    if choice not in advice.best:
        if choice is advice.band.choice:
            gain = gap(best, choice)
            return f"With these exact cards {_DOING[best]} is {gain} better: too fine to learn."
        return (
            f"On average {_DOING[choice]} costs {gap(best, choice)}, compared with {_DOING[best]}."
        )
    if len(advice.best) > 1:
        equal = listed(_DOING[each] for each in advice.best)
        return f"{capitalised(equal)} are worth exactly the same here."
    if choice is not advice.band.choice:
        charted = advice.band.choice
        return f"These exact cards are an exception to the chart, worth {gap(choice, charted)}."
    next_best = max((each for each in values if each is not choice), key=values.__getitem__)
    return (
        f"On average {_DOING[choice]} is {gap(choice, next_best)} better than {_DOING[next_best]}."
    )
