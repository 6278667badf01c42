"""What a run's curves say has gone wrong, in one line."""

import numpy as np

from digitpad.base.words import Note, tr
from digitpad.models.model import Run

# A rate that suits many problems. A poor curve looks much the same whichever side of it the rate is.
_USUAL_RATES = {"sgd": 0.3, "momentum": 0.1, "adam": 0.01, "muon": 0.05}
_ROW_BY_ROW = 0.1

DIVERGED = tr("It diverged: each step overshot further than the last. Try a tenth of the learning rate.")
TOO_HIGH = tr("The loss leaps about or stalls: the learning rate looks too high.")
TOO_LOW = tr("The loss is falling too slowly to get far: try a higher learning rate, or more epochs.")
DEAD = tr("{0:.0%} of one layer's units are dead: they give 0 for every row. Try a lower rate, or tanh.")
OVERFITTING = tr(
    "Overfitting: it does far better on its training rows than on the test rows. "
    "Try more rows, weight decay or fewer epochs."
)


def advice(run: Run) -> Note | None:
    if run.diverged:
        return Note(DIVERGED)
    if run.dead_units > 0.6:
        return Note(DEAD, (run.dead_units,))
    if len(run.curve) < 12:
        return None
    losses = np.array([point.loss for point in run.curve])
    # Single points are noisy, so the curve is cut into stretches.
    stretches = np.array([part.mean() for part in np.array_split(losses, min(len(losses) // 3, 12))])
    first, last, accuracy = losses[0], stretches[-1], run.curve[-1].accuracy
    usual = _USUAL_RATES[run.recipe.optimiser] if run.recipe.rule == "batches" else _ROW_BY_ROW
    boldness = run.recipe.after(run.step).learning_rate / usual
    rise = (stretches - np.minimum.accumulate(np.minimum(stretches, first))).max()
    is_poor = not run.stopped and (last > 0.5 * first if accuracy is None else accuracy < 0.9)
    if (boldness > 3 and rise > 0.3 * first) or (boldness > 20 and is_poor):
        return Note(TOO_HIGH)
    if not is_poor and _overfits(run):
        return Note(OVERFITTING)
    return Note(TOO_LOW) if boldness < 0.2 and is_poor else None


def _overfits(run: Run) -> bool:
    """The test loss has turned upwards while the training loss fell; or it was left far behind."""
    pairs = np.array([(p.loss, p.test_loss) for p in run.curve if p.test_loss is not None]) - run.loss_floor
    if len(pairs) < 5:
        return False
    best, (loss, test_loss) = pairs[pairs[:, 1].argmin()], pairs[-max(len(pairs) // 10, 1) :].mean(axis=0)
    is_apart = test_loss - loss > 0.2 * (run.curve[0].loss - run.loss_floor)
    return bool(is_apart and ((test_loss > 1.15 * best[1] and loss < best[0]) or test_loss > 3 * loss))
