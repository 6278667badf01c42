"""The list of lessons, or the page of the one that is open."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from digitpad.course.lessons import COURSE, NAMES, load_lesson
from digitpad.course.notebook import open_notebook
from digitpad.gui.course.page import LessonPage
from digitpad.gui.language import in_our_language
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, label, wrapped
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from digitpad.gui.widgets.view import View


class CoursePanel(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.course.changed)
        course = session.course
        self.setFixedWidth(px(232))
        self.lessons = {
            name: button(
                in_our_language(load_lesson(name).title),
                partial(course.start, load_lesson(name)),
                role="item",
            )
            for name in NAMES
        }
        buttons: list[QWidget] = list(self.lessons.values())
        more = label(self.tr("More experiments"), "muted")
        more.setContentsMargins(0, px(10), 0, 0)
        own = label(self.tr("File > Open takes a teacher's own lesson."), "muted", wrap=True)
        own.setContentsMargins(0, px(10), 0, 0)
        listing = column(*buttons[: len(COURSE)], more, *buttons[len(COURSE) :], own, STRETCH, spacing=1)
        self.page, self._stack = LessonPage(session), QStackedWidget()
        self._stack.addWidget(scrolling(panel(listing)))
        self._stack.addWidget(self.page)
        self._title = label(role="title", wrap=True)
        self.leave = button(self.tr("Leave"), picture="close")
        self.leave.clicked.connect(lambda: course.leave() if course.lesson else course.set_open(False))
        self.setLayout(column(row((self._title, 1), self.leave), (self._stack, 1)))

    def refresh(self) -> None:
        lesson = self.session.course.lesson
        self._stack.setCurrentIndex(lesson is not None)
        self._title.setText(in_our_language(lesson.title) if lesson else self.tr("The course"))
        leave = self.tr("Leave the lesson. Your model, data and drawing come back.")
        self.leave.setToolTip(leave if lesson else self.tr("Close"))
        for number, (name, control) in enumerate(self.lessons.items() if not lesson else (), start=1):
            title, notebook = in_our_language(load_lesson(name).title), open_notebook(name)
            mark = "  ✓" if notebook.is_done else "  …" if notebook.page else ""
            control.setText(wrapped(f"{number}.  " * (name in COURSE) + title + mark, 30))
