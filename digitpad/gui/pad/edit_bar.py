"""A plain mark, over the input, while the model that answers has been edited by hand."""

from PySide6.QtWidgets import QFrame

from digitpad.explain.edits import Edits
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, label
from digitpad.gui.widgets.layouts import column, row


class EditBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setProperty("problem", True)
        self._session = session
        self.words, self.score = label(role="heading", wrap=True), label(wrap=True)
        self.reset = button(
            self.tr("Reset"),
            lambda: session.editing.commit(Edits()),
            role="flat",
            tip=self.tr("Take back every edit"),
        )
        self.save = button(
            self.tr("Save as new"), session.editing.save, role="flat", tip=self.tr("Keep it as a new model")
        )
        layout = column(row((self.words, 1), self.reset, self.save, spacing=0), self.score, spacing=0)
        layout.setContentsMargins(px(8), 0, px(2), px(4))
        self.setLayout(layout)
        for signal in (session.models.changed, session.editing.scored):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        edits = self._session.models.edits
        self.setVisible(bool(edits))
        parts = [
            self.tr("{0} set").format(len(edits.weights)) * bool(edits.weights),
            self.tr("{0} off").format(len(edits.off)) * bool(edits.off),
            self.tr("{0:.0%} pruned").format(edits.pruned) * bool(edits.pruned),
        ]
        self.words.setText(self.tr("Edited: {0}").format(", ".join(filter(None, parts))))
        self.score.setText(self._session.editing.score)
