"""The rule sets on this computer: use, copy, edit, import and export."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.engine.rules.documents import LONGEST_NAME
from trainer.engine.rules.house import Rules
from trainer.storage.rules.library import BUILT_IN, SUFFIX, write_rule_file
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
        found, problems = state.library.listing()
        listing = column(heading("Rule sets on this computer"), gap=4)
        for index, rules in enumerate(found):
            in_use, key = rules == state.game.rules, number_key(index)
            source = "built in" if rules.id in BUILT_IN else rules.id + SUFFIX
            note = f"in use  ·  {source}" if in_use else source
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
                Text(f"Not read: {problem}", theme.SMALL, "wrong", wrap=True)
                for problem in problems
            ),
        )
        self.display(Scroller(column(self._current(), listing, STRETCH, gap=theme.GAP)))

    def _current(self) -> Panel:
        game, small = self.state.game, partial(Button, look=Look.SMALL)
        rules = game.rules
        copy = replace(rules, id="", name=f"{rules.name} (ours)"[:LONGEST_NAME])
        buttons = row(small("Copy and edit", "C", partial(self._edit, copy)), gap=6)
        if self.state.library.own(rules.id) == rules:
            extend(
                buttons,
                small("Edit or rename", "E", partial(self._edit, rules)),
                small("Delete", "D", self._delete),
            )
        name = f"{rules.id} copy" if rules.id in BUILT_IN else rules.id
        export = partial(
            ask_where_to_save,
            self,
            "Export the rules",
            name,
            SUFFIX,
            partial(write_rule_file, rules),
        )
        extend(
            buttons,
            small("Export", "X", export),
            STRETCH,
            small("Import a rule file", "I", self.wants_files.emit),
        )
        about = Text(" ".join(game.house_rules()), theme.SMALL, "muted", wrap=True)
        return Panel(column(Line(rules.name, theme.HEADING, bold=True), about, buttons, margin=14))

    def _use(self, rules_id: str) -> None:
        try:
            self.state.choose_rules(rules_id)
        except InputError as error:
            tell(self, "These rules cannot be used", str(error))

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
            "Discard your changes?",
            paragraph("They have not been saved."),
            close="Keep editing",
        )
        dialog.offer("Discard", "D", discard).open()

    def _save(self, rules: Rules) -> None:
        library = self.state.library
        rules = replace(rules, id=rules.id or library.unused_id(rules.name))
        try:
            library.save(rules)
        except InputError as error:
            tell(self, "Not saved", str(error))
        else:
            self._use(rules.id)

    def _delete(self) -> None:
        rules = self.state.game.rules

        def delete() -> None:
            try:
                self.state.library.delete(rules.id)
            except InputError as error:
                tell(self, "Not deleted", str(error))
            else:
                self._use(rules.game)  # each game's plain rules have the game's own name as id

        note = paragraph(
            "Answers given under them are kept, and a copy goes to the backups folder."
        )
        Dialog(self, f"Delete {rules.name}?", note, close="Cancel").offer(
            "Delete", "D", delete
        ).open()
