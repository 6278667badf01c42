"""One page of a lesson: its question, one of its steps, or its explanation."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QRadioButton

from digitpad.base.words import tr
from digitpad.charts.report import export_report
from digitpad.course.experiments import UNUSUAL
from digitpad.course.lessons import NAMES, Lesson, load_lesson
from digitpad.explain.plane import share_right
from digitpad.gui.language import in_our_language, translated
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, label, named, wrapped
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from digitpad.gui.widgets.view import View


class LessonPage(View):
    def __init__(self, session: Session) -> None:
        course = self._course = session.course
        super().__init__(session, course.changed, session.trainer.state_changed, session.models.listed)
        self._place, self.words = label(role="muted"), label(wrap=True)
        self.remark = label(role="note", wrap=True)
        self.choices: list[QRadioButton] = []
        self._choices = column(spacing=6)
        self.notes = named(QPlainTextEdit(tabChangesFocus=True), self.tr("Your own words, for the report"))
        self.notes.setPlaceholderText(self.notes.accessibleName())
        self.notes.setFixedHeight(px(64))
        self.notes.textChanged.connect(lambda: setattr(course.notebook, "notes", self.notes.toPlainText()))
        self.report = button(self.tr("Save a report…"), self._ask_to_report)
        self.back = button(self.tr("Back"), lambda: course.turn_to(course.notebook.page - 1))
        self.next = button(self.tr("Next"), self._go_on, role="primary")
        body = panel(column(self.words, self._choices, self.remark, STRETCH, spacing=10))
        steps = row(self.back, STRETCH, self.next)
        self.setLayout(column(self._place, (scrolling(body), 1), self.notes, self.report, steps, spacing=6))
        session.models.changed.connect(self._show_goal)

    def refresh(self) -> None:
        course, notebook = self._course, self._course.notebook
        if not (lesson := course.lesson):
            return
        if step := course.step:
            self._place.setText(self.tr("Step {0} of {1}").format(notebook.page, len(lesson.steps)))
            made = course.runs.get(step.run)
            remark = (
                self.tr("{0} scored {1}.").format(made.name, made.run.score)
                if made and made.run.score
                else ""
            )
            self._show(in_our_language(step.say), remark)
            self._show_goal()
        elif course.is_at_the_end:
            self._place.setText(self.tr("What happened"))
            predicted = self._prediction(lesson)
            remark = predicted and self.tr("You predicted: {0}").format(predicted)
            self._show(self._explanation() or self.tr("Working it out…"), remark)
        else:
            self._place.setText(self.tr("Predict"))
            self._show(in_our_language(lesson.question), "")
        self._show_choices(lesson if notebook.page == 0 else None)
        if self.notes.toPlainText() != notebook.notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(notebook.notes)
        for part in (self.notes, self.report):
            part.setVisible(course.is_at_the_end)
        self.report.setEnabled(course.conclusion is not None)
        self.back.setEnabled(notebook.page > 0 and not self.session.trainer.is_running)
        self.next.setEnabled(course.may_go_on or course.is_at_the_end)
        onward = self.tr("Next lesson") if self._next_lesson() else self.tr("Finish")
        self.next.setText(onward if course.is_at_the_end else self.tr("Next"))

    def _show(self, words: str, remark: str) -> None:
        self.words.setText(words)
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))

    def _show_choices(self, lesson: Lesson | None) -> None:
        texts = [wrapped(in_our_language(choice), 26) for choice in lesson.choices] if lesson else []
        if texts != [each.text() for each in self.choices]:
            while self.choices:
                (old := self.choices.pop()).hide()
                old.deleteLater()
            for number, text in enumerate(texts):
                self.choices.append(choice := named(QRadioButton(text), text))
                choice.setAutoExclusive(False)
                choice.clicked.connect(lambda _, number=number: self._course.predict(number))
                self._choices.addWidget(choice)
        for number, choice in enumerate(self.choices):
            choice.setChecked(number == self._course.notebook.prediction)

    def _show_goal(self) -> None:
        step, data = self._course.step, self.session.data.loaded
        if (
            step
            and step.goal
            and data
            and (right := share_right(self.session.models.model, data)) is not None
        ):
            words = (
                self.tr("✓ {0:.0%} right. Well done.")
                if right >= step.goal
                else self.tr("{0:.0%} right. Aim for {1:.0%}.")
            )
            self._show(self.words.text(), words.format(right, step.goal))

    def _prediction(self, lesson: Lesson) -> str:
        choice = self._course.notebook.prediction
        return "" if choice is None else in_our_language(lesson.choices[choice])

    def _explanation(self) -> str:
        if not (conclusion := self._course.conclusion):
            return ""
        return f"⚠ {translated(UNUSUAL)}\n\n" * (not conclusion.is_usual) + in_our_language(conclusion.text)

    def _next_lesson(self) -> str:
        name = self._course.lesson and self._course.lesson.name
        return NAMES[NAMES.index(name) + 1] if name in NAMES[:-1] else ""

    def _go_on(self) -> None:
        course = self._course
        if not course.is_at_the_end:
            course.turn_to(course.notebook.page + 1)
        elif name := self._next_lesson():
            course.start(load_lesson(name))
        else:
            course.leave()

    def _ask_to_report(self) -> None:
        course, lesson = self._course, self._course.lesson
        if lesson and (path := ask_save(self, self.tr("Save a report…"), lesson.name, "html")):
            course.save()
            before = [
                (tr("Question"), in_our_language(lesson.question)),
                (tr("My prediction"), self._prediction(lesson)),
            ]
            after = [(tr("Explanation"), self._explanation()), (tr("In my own words"), course.notebook.notes)]
            runs, title = {run.name: run.run for run in course.runs.values()}, in_our_language(lesson.title)
            self.session.save(partial(export_report, path, title, runs, before, after, translated))
