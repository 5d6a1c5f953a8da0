"""How the main game is decided."""

from trainer.engine.games import GAMES, game_for, words_for
from trainer.language import _
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.form import Form, question
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, column, extend, holding
from trainer.ui.kit.text import Text


class GameStep(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        layout = column(question(_("How is the game played at your table?")), gap=7)
        for option in GAMES[draft.base.game].options:
            asked, words = words_for(game_for(draft.base)).ask_option(option.key)
            labels = {value: words.get(value, str(value)) for value in option.values}
            switch = self.switch(option.key, labels, asked)
            entry = holding(column(Text(asked, theme.SMALL, "muted"), switch, gap=1))
            if option.key == "dealer.up_card":
                self.only(lambda: not draft.redeals, entry)
            extend(layout, entry)
        self.setLayout(extend(layout, STRETCH))
