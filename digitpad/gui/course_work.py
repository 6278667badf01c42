"""The lesson that is open. It sets the window's real controls, and puts them back afterwards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from digitpad.base.steps import Steps
from digitpad.course.experiments import Conclusion, concluding, query_model
from digitpad.course.lessons import QUERY, UNTRAINED, Lesson, Step
from digitpad.course.notebook import Notebook, folder_of, new_file, open_notebook, save_notebook
from digitpad.gui.jobs import Job
from digitpad.gui.language import in_our_language
from digitpad.gui.model_choice import DRAFT
from digitpad.models.file import read_model
from digitpad.models.library import SHIPPED, SavedRun, save_run

if TYPE_CHECKING:
    from digitpad.gui.session import Session


class CourseWork(QObject):
    changed = Signal()
    view_wanted = Signal(str)

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session, self._models = session, session.models
        self.is_open = False  # the panel
        self.lesson: Lesson | None = None
        self.notebook = Notebook()
        self.conclusion: Conclusion | None = None
        self.model_before = ""  # the key of the one that was chosen before the lesson
        self._put_back: Callable[[], None] | None = None
        self._then: Callable[[], None] | None = None  # once the run under way has stopped
        self._trying: tuple[str, Path] | None = None  # a run's name in the lesson, and its file
        self._concluding = Job(self, self._concluded, session.complained.emit)
        session.trainer.ended.connect(self._run_ended)

    @property
    def step(self) -> Step | None:
        steps, page = self.lesson.steps if self.lesson else (), self.notebook.page
        return steps[page - 1] if 0 < page <= len(steps) else None

    @property
    def is_at_the_end(self) -> bool:
        return self.lesson is not None and self.notebook.page > len(self.lesson.steps)

    @property
    def runs(self) -> dict[str, SavedRun]:
        """The latest try at each of the lesson's runs that has been made, by the lesson's name for it."""
        saved = {run.path.name: run for run in self._models.lesson_runs}
        files = {name: self.notebook.runs.get(name) for name in (self.lesson.runs if self.lesson else ())}
        return {name: saved[file] for name, file in files.items() if file in saved}

    @property
    def may_go_on(self) -> bool:
        if not self.lesson or self._session.trainer.is_running:
            return False
        if self.step:
            return not self.step.run or self.step.run in self.runs
        return not self.is_at_the_end and (self.notebook.prediction is not None or not self.lesson.choices)

    def set_open(self, on: bool) -> None:
        self.is_open = on
        self.changed.emit() if on else self.leave()

    def start(self, lesson: Lesson) -> None:
        if self._stopping_first(partial(self.start, lesson)):
            return
        self._put_back = self._put_back or self._as_it_is_now()
        self.is_open, self.lesson, self.notebook = True, lesson, open_notebook(lesson.name)
        if self.notebook.prediction not in range(len(lesson.choices)):
            self.notebook.prediction = None
        self._models.lesson_folder, self._session.plan.destination = folder_of(lesson.name), self._destination
        self._models.rescan()
        # It cannot go on from beyond a run whose file has gone.
        unmade = [page for page, step in enumerate(lesson.steps, 1) if step.run and step.run not in self.runs]
        self.turn_to(max(min(self.notebook.page, len(lesson.steps) + 1, *unmade), 0))

    def leave(self) -> None:
        if self.lesson and self._stopping_first(self.leave):
            return
        if self._put_back:
            self.save()
            self._concluding.cancel()
            self.lesson = self._models.lesson_folder = self._session.plan.destination = None
            self._put_back()
            self._put_back = None
        self.changed.emit()

    def turn_to(self, page: int) -> None:
        if not (lesson := self.lesson):
            return
        self.notebook.page, self.conclusion = page, None
        self._concluding.cancel()
        with self._session.explaining():
            if self.is_at_the_end:
                self.notebook.is_done = True
                self._concluding.start(partial(_concluding, lesson, self.runs))
                self._session.subject.set_normalise(True)
                self.view_wanted.emit("train")
            else:
                self._set_up(self.step or lesson.steps[0])
        self.save()
        self.changed.emit()

    def predict(self, choice: int) -> None:
        self.notebook.prediction = choice
        self.save()
        self.changed.emit()

    def save(self) -> None:
        if self.lesson:
            with self._session.explaining():
                save_notebook(self.lesson.name, self.notebook)

    def keep(self, run: SavedRun) -> None:
        name = save_run(read_model(run.path), run.name).name
        self._models.rescan()
        self._session.said.emit(self.tr("Kept as {0}, in the Model list.").format(name))

    def _set_up(self, step: Step) -> None:
        session, models, made = self._session, self._models, self.runs.get(step.run or step.model)
        session.subject.set_normalise(step.normalise)
        session.plan.pinned = step.own
        is_new = not made and step.model in ("", UNTRAINED)
        session.plan.set_up(step.preset, step.source, step.settings, is_new)
        if made or step.model in SHIPPED:
            models.pick(str(made.path) if made else step.model)
        elif step.model == QUERY:
            models.add(QUERY, query_model())
        self.view_wanted.emit(step.show)

    def _as_it_is_now(self) -> Callable[[], None]:
        """What puts the model, the data, the form and the drawing back so."""
        session, models = self._session, self._models
        plan, subject = session.plan, session.subject
        key, rival, chosen = models.key, models.rival_key, models.chosen
        arguments, loaded = session.data.arguments, session.data.loaded
        preset, edits = plan.preset, plan.edits
        sketch, typed, normalise, self.model_before = subject.sketch, subject.typed, subject.normalise, key

        def put_back() -> None:
            models.drop(QUERY)
            models.rescan()
            plan.pinned = ()
            plan.set_up(preset, arguments, edits, loaded=loaded)
            with session.explaining():
                if key == DRAFT:
                    models.add(key, chosen)
                else:
                    models.choose(key if key in models.names() else SHIPPED[0])
                models.choose_rival(rival if rival in models.names() else "")
            subject.set_normalise(normalise)
            subject.commit(sketch)
            subject.type_in(typed)

        return put_back

    def _stopping_first(self, then: Callable[[], None]) -> bool:
        """Whether a run had to be stopped. It is saved as ever, and `then` follows."""
        if self._session.trainer.is_running:
            self._then = then
            self._session.trainer.stop()
        return self._session.trainer.is_running

    def _destination(self) -> tuple[str | None, Path | None]:
        if not self.lesson:
            return None, None
        name, path = self.step.run if self.step else "", new_file(self.lesson.name)
        self._trying = name, path
        stem = in_our_language(self.step.called) if self.step and name else self._session.plan.preset
        taken = {*SHIPPED, *(run.name for run in self._models.lesson_runs)}
        names = (f"{stem}, {n}" if n > 1 else stem for n in range(1, len(taken) + 2))
        return next(each for each in names if each not in taken), path

    def _run_ended(self) -> None:
        outcome, (name, path) = self._session.trainer.outcome, self._trying or ("", None)
        if name and path and outcome and outcome.path == path:
            self.notebook.runs[name] = path.name
            self.save()
        then, self._then, self._trying = self._then, None, None
        then() if then else self.changed.emit()

    def _concluded(self, conclusion: Conclusion) -> None:
        self.conclusion = conclusion
        self.changed.emit()


def _concluding(lesson: Lesson, runs: dict[str, SavedRun]) -> Steps[Conclusion]:
    return concluding(lesson, {name: read_model(run.path) for name, run in runs.items()})
