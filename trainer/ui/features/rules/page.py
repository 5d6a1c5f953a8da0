"""The rule sets on this computer: use, copy, edit, import and export."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from trainer.engine.errors import InputError
from trainer.engine.games import words_for
from trainer.engine.rules.house import Rules
from trainer.engine.words import sentences
from trainer.language import _
from trainer.storage.people.roles import has_classes
from trainer.storage.rules.library import USUAL_RULES, is_built_in
from trainer.storage.rules.rule_files import SUFFIX, write_rule_file
from trainer.training.table import samples
from trainer.ui.features.rules.chip_row import ChipRow
from trainer.ui.features.rules.draft import as_ours
from trainer.ui.features.rules.editor import Editor
from trainer.ui.features.rules.sign import Sign
from trainer.ui.features.rules.table_tile import TableTile
from trainer.ui.felt.scene_picture import SceneView
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column, extend, holding, row, scroll_to
from trainer.ui.kit.text import Text, heading
from trainer.ui.play.page import Page
from trainer.ui.play.pin import is_locked
from trainer.ui.state.classes import follow_edited_rules
from trainer.ui.state.routes import Route

_LIST_WIDTH = 270


class RulesPage(Page):
    @property
    def wants_room(self) -> bool:
        return isinstance(self.content, Editor)

    def open(self, route: Route | None = None) -> None:
        found, problems = self._choices()
        tiles = [self._tile(rules, index) for index, rules in enumerate(found)]
        unread = (
            Text(_("Not read: {problem}").format(problem=problem), theme.SMALL, "wrong", wrap=True)
            for problem in problems
        )
        game = self.state.game
        about = Text(sentences(*words_for(game).house_rules()), theme.SMALL, "muted", wrap=True)
        table = SceneView(samples.bets_down(game), _("The table under these rules"))
        summary = column(
            self._actions(),
            (Scroller(column(*unread, Sign(game), about, (table, 1))), 1),
            ChipRow(game.rules, 48),
            gap=8,
        )
        scroller = Scroller(column(*tiles, STRETCH, gap=6))
        listing = holding(
            column(
                Button(_("Enter my table"), "N", self._enter_table, Style.GOLD),
                heading(_("Rule sets on this computer")),
                (scroller, 1),
                Button(_("Import a rule file"), "I", self.wants_files.emit, Style.SMALL),
                gap=8,
            )
        )
        listing.setMinimumWidth(_LIST_WIDTH)
        self.display(row((summary, 7), (listing, 2), gap=theme.GAP))
        if game.rules in found:
            in_use = found.index(game.rules)
            show_in_use = partial(scroll_to, scroller, tiles[in_use])
            show_in_use()
            for tile in tiles[: in_use + 1]:  # a warning that comes later pushes it down
                tile.grew.connect(show_in_use)

    def _choices(self) -> tuple[list[Rules], list[str]]:
        found, problems = self.state.library.choices(self.state.game.rules.id)
        return sorted(found, key=is_built_in), problems

    def _tile(self, rules: Rules, index: int) -> TableTile:
        in_use = rules == self.state.game.rules
        source = _("built in") if is_built_in(rules) else rules.id + SUFFIX
        # Translators: {source} is "built in" or the name of a file.
        note = _("in use  ·  {source}").format(source=source) if in_use else source
        tile = TableTile(rules, note, number_key(index), partial(self._use, rules.id), lit=in_use)
        tile.warn_of_edge()
        return tile

    def _enter_table(self) -> None:
        self._edit(as_ours(self.state.game.rules), "start")

    def _actions(self) -> QLayout:
        rules, small = self.state.game.rules, partial(Button, look=Style.SMALL)
        buttons = row(small(_("Copy and edit"), "C", partial(self._edit, as_ours(rules))), gap=6)
        if self.state.library.own(rules.id) == rules:
            extend(
                buttons,
                small(_("Edit or rename"), "E", partial(self._edit, rules)),
                small(_("Delete"), "D", self._delete),
            )
        # Translators: the name for a copy of a rule set.
        # Not translated: the name of the file becomes the id of the rules.
        name = f"{rules.id} copy" if is_built_in(rules) else rules.id
        export = partial(
            ask_where_to_save,
            self,
            _("Export the rules"),
            name,
            SUFFIX,
            partial(write_rule_file, rules),
        )
        return extend(buttons, small(_("Export"), "X", export), STRETCH)

    def _use(self, rules_id: str) -> None:
        try:
            self.state.choose_rules(rules_id)
        except InputError as error:
            tell(self, _("These rules cannot be used"), str(error))

    def _edit(self, rules: Rules, step: str = "table") -> None:
        cancel = partial(self.confirm_leaving, self.open)
        editor = Editor(rules, self._choices()[0], self._save, cancel)
        self.display(editor)
        editor.go_to(step)

    def confirm_leaving(self, leave: Action) -> None:
        if not (isinstance(self.content, Editor) and self.content.is_changed):
            leave()
            return

        def discard() -> None:
            self.open()
            leave()

        dialog = Dialog(
            self,
            _("Discard your changes?"),
            paragraph(_("They have not been saved.")),
            close=_("Keep editing"),
        )
        dialog.offer(_("Discard"), "D", discard).open()

    def _save(self, rules: Rules) -> None:
        library = self.state.library
        rules = replace(rules, id=rules.id or library.unused_id(rules.name))
        try:
            library.edit(rules)
        except InputError as error:
            tell(self, _("Not saved"), str(error))
        else:
            if has_classes(self.state.database) and not is_locked(self.state):
                follow_edited_rules(self.state)  # or else once the instructor types the PIN
            self._use(rules.id)

    def _delete(self) -> None:
        rules = self.state.game.rules

        def delete() -> None:
            try:
                self.state.library.delete(rules.id)
            except InputError as error:
                tell(self, _("Not deleted"), str(error))
            else:
                self._use(USUAL_RULES[rules.game])

        note = paragraph(
            _("Answers given under these rules are kept, and a copy goes to the backups folder.")
        )
        Dialog(self, _("Delete {name}?").format(name=rules.title), note, close=_("Cancel")).offer(
            _("Delete"), "D", delete
        ).open()
