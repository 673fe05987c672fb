"""The training loop for one stage: steps, validation, saving and stopping."""

import time
from collections import Counter
from collections.abc import Callable

from lightning.fabric import Fabric

from gnathion.training.curves import progress_line, write_curves
from gnathion.training.feed import HeldOut, batches
from gnathion.training.hardware import workers_each
from gnathion.training.history import History, Row, load_checkpoint, save_checkpoint
from gnathion.training.jobs import Job
from gnathion.training.learner import Learner
from gnathion.training.store import Store

Progress = Callable[[str], None]
REPORT_EVERY, REPORT_EVERY_S = 0.05, 60.0  # a share of the run, or this long if that comes sooner
VALIDATE_EVERY = 0.1  # of the run, at the next save; a paper's protocol validates after each epoch instead


def fit(fabric: Fabric, job: Job, store: Store, say: Progress) -> None:
    """Every process takes steps. The first also keeps the time, validates and writes."""
    learner, history, checkpoint = Learner(fabric, job), History(), store.file(job.stage, ".npz")
    if checkpoint.exists():
        history, state = load_checkpoint(checkpoint)
        learner.restore(state)
        del state
    fabric.barrier()
    seen = sum(job.samples.values()) + history.patches
    feed = batches(
        job, rank=fabric.global_rank, seen=seen, workers=workers_each(job.settings), device=fabric.device
    )
    keeper = _Keeper(job, learner, history, store, say) if fabric.is_global_zero else None
    done = job.share_done(history.steps, history.seconds)
    while done < 1:
        history.steps += 1
        parts = learner.learn(next(feed), history.steps, done)
        done = fabric.broadcast(keeper.after_step(parts) if keeper else 0.0)


class _Keeper:
    def __init__(self, job: Job, learner: Learner, history: History, store: Store, say: Progress) -> None:
        self.job, self.learner, self.history, self.store, self.say = job, learner, history, store, say
        self.held_out = HeldOut(job, str(learner.fabric.device))
        self.sums: Counter[str] = Counter()
        self.summed = 0
        self.reported_s = self.saved_s = history.seconds
        self.reported = self.validated = job.share_done(history.steps, history.seconds)
        say(f"{job.stage}: {f'resuming at step {history.steps}' if history.steps else _origin(job)}")
        if job.weights and not history.steps and len(self.held_out):
            self._report(0, validate=True)
        self.started = time.monotonic() - history.seconds

    def after_step(self, parts: dict[str, float]) -> float:
        """Do whatever is due, and give the share of the run that is done."""
        job, history, protocol = self.job, self.history, self.job.recipe.protocol
        self.sums.update(parts)
        self.summed += 1
        history.patches += job.recipe.batch * job.settings.devices
        history.seconds = time.monotonic() - self.started
        done = job.share_done(history.steps, history.seconds)
        save = history.seconds - self.saved_s >= job.settings.save_every
        choosing = protocol is not None and len(self.held_out) > 0
        due = (
            history.steps % job.epoch_steps == 0
            if protocol
            else save and done >= self.validated + VALIDATE_EVERY
        )
        validate = len(self.held_out) > 0 and (due or done >= 1)
        report = done >= self.reported + REPORT_EVERY or history.seconds >= self.reported_s + REPORT_EVERY_S
        if not (report or save or validate or done >= 1):
            return done
        row = self._report(done, validate=validate)
        if choosing and validate:
            done = 1.0 if self._keep_if_best(row) else done
        elif not choosing and (save or done >= 1):
            self._keep(row)
        if save or done >= 1:
            title = f"{job.stage}, {_scans(len(job.training), job.simulated_share)}"
            write_curves(self.store.file(job.stage, ""), title, history.rows)
        if done >= 1:
            self.store.finish(job.stage, job.fingerprint, _facts(job, history))
        elif save or (choosing and validate):
            save_checkpoint(self.store.file(job.stage, ".npz"), history, self.learner.state())
            self.saved_s = history.seconds if save else self.saved_s
        return done

    def _report(self, done: float, *, validate: bool) -> Row:
        history = self.history
        row = {"step": history.steps, "minutes": history.seconds / 60}
        if self.summed:
            row["loss"] = sum(self.sums.values()) / self.summed
            row |= {f"loss_{name}": total / self.summed for name, total in self.sums.items()}
        if validate:
            scores, self.validated = self.learner.score(self.held_out), done
            row |= {f"validation_{name}": scores[name] for name in ("loss", "iou")}
        self.sums, self.summed, self.reported, self.reported_s = Counter(), 0, done, history.seconds
        history.rows.append(row)
        self.say(progress_line(self.job.stage, done, row))
        return row

    def _keep_if_best(self, row: Row) -> bool:
        """True when patience has run out."""
        history, protocol = self.history, self.job.recipe.protocol
        assert protocol
        column, sign = f"validation_{protocol.best_by}", 1 if protocol.best_by == "iou" else -1
        if column not in history.kept or sign * row[column] > sign * history.kept[column]:
            self._keep(row)
            history.stale_epochs = 0
        else:
            history.stale_epochs += 1
        if history.stale_epochs == protocol.patience:
            self.say(f"{self.job.stage}: stopping, after {protocol.patience} epochs without a better result")
        return history.stale_epochs == protocol.patience

    def _keep(self, row: Row) -> None:
        job, patches = self.job, self.history.patches
        simulated = int(patches * job.simulated_share)
        samples = Counter(job.samples) + Counter(simulated=simulated, labelled=patches - simulated)
        self.store.put(job.stage, job.recipe.design, self.learner.export(), dict(samples))
        self.history.kept = row


def _origin(job: Job) -> str:
    if not job.weights:
        return "from new weights"
    return "continuing from " + ("another model" if job.settings.start else "the shipped weights")


def _scans(cases: int, simulated_share: float = 0.0) -> str:
    if not cases:
        return "simulated scans"
    labelled = f"{cases} labelled case{'s' * (cases > 1)}"
    return f"{labelled} and {simulated_share:.0%} simulated patches" if simulated_share else labelled


def _facts(job: Job, history: History) -> dict[str, str]:
    """For the model card."""
    settings, kept, first = job.settings, history.kept, history.rows[0]
    facts = {
        "Recipe": f"{settings.preset}, {_origin(job)}, learning rate {job.recipe.learning_rate:.2g}, "
        f"seed {settings.seed}",
        "Trained on": _scans(len(job.training), job.simulated_share),
        "Length": f"{history.steps:,} steps in {history.seconds / 60:.1f} minutes on {settings.device}; "
        f"the weights are those of step {kept['step']:,}",
    }
    if job.simulated_share:
        facts["Simulated anatomy"] = "procedural" + " and from the user's folder" * bool(settings.anatomy)
    if "validation_iou" in kept:
        before = f", from {first['validation_iou']:.3f} at the start" if not first["step"] else ""
        facts["Validation"] = f"IoU {kept['validation_iou']:.3f} on {_scans(len(job.validation))}{before}"
    return facts
