"""The rule sets on this computer: use, copy, edit, import and export."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt

from trainer.engine.errors import InputError
from trainer.engine.games import game_for, words_for
from trainer.engine.rules.documents import LONGEST_NAME
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.rules.library import USUAL_RULES, is_built_in
from trainer.storage.rules.rule_files import SUFFIX, write_rule_file
from trainer.training.study.rule_picker import menu_title
from trainer.ui.features.rules.editor import Editor
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.page import Page
from trainer.ui.state.routes import Route


class RulesPage(Page):
    def open(self, route: Route | None = None) -> None:
        state = self.state
        found, problems = state.library.choices(state.game.rules.id)
        listing = column(heading(_("Rule sets on this computer")), gap=4)
        for index, rules in enumerate(found):
            in_use, key = rules == state.game.rules, number_key(index)
            source = _("built in") if is_built_in(rules) else rules.id + SUFFIX
            note = _("in use  ·  {source}").format(source=source) if in_use else source
            use = partial(self._use, rules.id)
            extend(
                listing,
                ListRow(
                    menu_title(game_for(rules)), note, "right" if in_use else "muted", use, key
                ),
            )
        extend(
            listing,
            *(
                Text(
                    _("Not read: {problem}").format(problem=problem),
                    theme.SMALL,
                    "wrong",
                    wrap=True,
                )
                for problem in problems
            ),
        )
        self.display(Scroller(column(self._current(), listing, STRETCH, gap=theme.GAP)))

    def _current(self) -> Panel:
        game, small = self.state.game, partial(Button, look=Look.SMALL)
        rules = game.rules
        copy = replace(rules, id="", name=_("{name} (ours)").format(name=rules.name)[:LONGEST_NAME])
        buttons = row(small(_("Copy and edit"), "C", partial(self._edit, copy)), gap=6)
        if self.state.library.own(rules.id) == rules:
            extend(
                buttons,
                small(_("Edit or rename"), "E", partial(self._edit, rules)),
                small(_("Delete"), "D", self._delete),
            )
        name = _("{name} copy").format(name=rules.id) if is_built_in(rules) else rules.id
        export = partial(
            ask_where_to_save,
            self,
            _("Export the rules"),
            name,
            SUFFIX,
            partial(write_rule_file, rules),
        )
        extend(
            buttons,
            small(_("Export"), "X", export),
            STRETCH,
            small(_("Import a rule file"), "I", self.wants_files.emit),
        )
        about = Text(" ".join(words_for(game).house_rules()), theme.SMALL, "muted", wrap=True)
        return Panel(column(Line(rules.name, theme.HEADING, bold=True), about, buttons, margin=14))

    def _use(self, rules_id: str) -> None:
        try:
            self.state.choose_rules(rules_id)
        except InputError as error:
            tell(self, _("These rules cannot be used"), str(error))

    def _edit(self, rules: Rules) -> None:
        editor = Editor(rules, self._save, lambda: self.confirm_leaving(self.open))
        self.display(editor)
        editor.form.setFocus(Qt.FocusReason.TabFocusReason)  # which selects the name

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
        Dialog(self, _("Delete {name}?").format(name=rules.name), note, close=_("Cancel")).offer(
            _("Delete"), "D", delete
        ).open()
