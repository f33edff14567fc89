"""Trains and scores every run of some tables, once each, and writes the tables."""

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from filelock import FileLock, Timeout

from uav_change_caption.errors import CaptionError, InputError
from uav_change_caption.evaluation.metrics import PAPER_METRIC_NAMES
from uav_change_caption.evaluation.tables import COLUMN_NAMES, markdown, objects_markdown, percent
from uav_change_caption.files import replacing
from uav_change_caption.settings import Settings
from uav_change_caption.textfiles import read_json
from uav_change_caption.training.captioner.trainer import steps_taken
from uav_change_caption.training.check import check
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.features import digest
from uav_change_caption.training.experiments.evaluate import ALL, CHANGED, Evaluation, evaluate
from uav_change_caption.training.experiments.splits import check_scorable, open_split
from uav_change_caption.training.experiments.table import Table
from uav_change_caption.training.prepare import Source, check_trainable, read_source
from uav_change_caption.training.train import train
from uav_change_caption.validation import validate

RESULT_FILE = "result.json"  # in a run's folder, once it is trained to its end and scored
LOCK_FILE = ".lock"

log = logging.getLogger(__name__)


class Result(Evaluation):
    steps: int  # under a budget of minutes, a slower method gets fewer


Results = dict[str, list[Result]]
"""By row: those of its runs that have ended."""


class Ablation:
    """Its folder holds NAME.md and NAME.json for each table, and `runs`, which they all share."""

    def __init__(self, tables: Sequence[Table], folder: Path, pictures: Path | None) -> None:
        if twice := [name for name, count in Counter(t.name for t in tables).items() if count > 1]:
            raise InputError(f"two tables are named {twice[0]}, so one would overwrite the other")
        self.tables, self.folder, self._pictures = tables, folder, pictures
        rows = [row for table in tables for part in table.parts.values() for row in part.values()]
        # Every row's first seed comes first, so that a whole table is there early.
        recipes = sorted((recipe for row in rows for recipe in row), key=lambda r: r.seed)
        self.runs = {self._folder_of(recipe): recipe for recipe in recipes}
        self._sources: dict[tuple[str, ...], Source] = {}

    def check(self, cache: Path, settings: Settings) -> Iterator[str]:
        """Read each data set once for each encoder, and say how much there is to do."""
        waiting = self._waiting().values()
        for recipe in {(r.scenes, r.pairs, r.encoder): r for r in waiting}.values():
            yield recipe.scenes or recipe.pairs
            yield from check(recipe, self._source(recipe), cache, settings)
        minutes = [recipe.schedule.minutes or 0 for recipe in waiting]
        hours = f", {sum(minutes) / 60:.1f} hours of training" if minutes and all(minutes) else ""
        yield f"Ready: {len(waiting)} of {len(self.runs)} runs are still to do{hours}."

    def run(self, cache: Path, settings: Settings) -> list[str]:
        """Return why runs failed. One that does costs the others nothing.

        A run that another process has is left to it, so several can share the work.
        """
        waiting, faults = self._waiting(), []
        self._write()
        for number, (folder, recipe) in enumerate(waiting.items(), 1):
            lock = FileLock(folder / LOCK_FILE)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                log.info("Run %d of %d: another process has %s", number, len(waiting), folder)
                continue
            try:
                if not (folder / RESULT_FILE).exists():
                    log.info("Run %d of %d: %s", number, len(waiting), folder)
                    self._train_and_score(recipe, folder, cache, settings)
            except CaptionError as error:
                faults.append(f"{folder}: {error}")
                log.warning("%s", faults[-1])
            finally:
                lock.release()
            self._write()
        return faults

    def to_markdown(self, table: Table) -> str:
        parts = [f"# {table.title}"]
        for name, rows in table.parts.items():
            results = {row: self._results(recipes) for row, recipes in rows.items()}
            parts += [f"## {name}", *_scores(results, rows)]
            parts += _objects(results) if table.objects else []
        return "\n\n".join(parts) + "\n"

    def _train_and_score(
        self, recipe: Recipe, folder: Path, cache: Path, settings: Settings
    ) -> None:
        run = train(recipe, folder, self._pictures, cache, settings)
        split = open_split(run, self._source(recipe), "", cache, settings)
        evaluation = evaluate(run, split, folder / split.name, settings.device)
        steps = recipe.evidence.steps if split.evidence else steps_taken(run)
        result = Result(**dict(evaluation), steps=steps)
        _save(folder / RESULT_FILE, result.model_dump_json())

    def _waiting(self) -> dict[Path, Recipe]:
        """Return the runs that have not ended. Raises if their data have a fault."""
        runs = {
            run: recipe for run, recipe in self.runs.items() if not (run / RESULT_FILE).exists()
        }
        for recipe in runs.values():
            check_trainable(recipe, self._source(recipe))
            check_scorable(recipe, self._source(recipe))
        return runs

    def _source(self, recipe: Recipe) -> Source:
        key = recipe.scenes, recipe.pairs, recipe.benchmark
        if key not in self._sources:
            self._sources[key] = read_source(recipe, self._pictures)
        return self._sources[key]

    def _write(self) -> None:
        for table in self.tables:
            _save(self.folder / f"{table.name}.md", self.to_markdown(table))
            records = [
                {
                    "recipe": name,
                    "row": row,
                    "seed": recipe.seed,
                    "run": self._folder_of(recipe).name,
                }
                | result.model_dump()
                for name, rows in table.parts.items()
                for row, recipes in rows.items()
                for recipe in recipes
                for result in self._results([recipe])
            ]
            _save(self.folder / f"{table.name}.json", json.dumps(records, indent=1) + "\n")

    def _folder_of(self, recipe: Recipe) -> Path:
        # Less the defaults, so that a new key in a later release orphans no run.
        identity = recipe.model_dump_json(exclude={"seed"}, exclude_defaults=True)
        return self.folder / "runs" / f"{recipe.method}-{digest(identity)[:8]}-seed{recipe.seed}"

    def _results(self, recipes: Sequence[Recipe]) -> list[Result]:
        files = (self._folder_of(recipe) / RESULT_FILE for recipe in recipes)
        return [validate(Result, read_json(f), f, InputError) for f in files if f.exists()]


def _save(file: Path, text: str) -> None:
    with replacing(file) as partial:
        partial.write_text(text, "utf-8")


def _scores(results: Results, planned: dict[str, list[Recipe]]) -> Iterator[str]:
    """Yield a table for all pairs, and one for the changed ones: "no change" lifts scores."""
    some = next((result for row in results.values() for result in row), None)
    constant = next((r.constant for row in results.values() for r in row if r.constant), None)
    for subset in (ALL, CHANGED) if some and CHANGED in some.scores else (ALL,):
        keys = list(some.scores[subset] if some else PAPER_METRIC_NAMES)
        if some:
            yield (
                f"The {some.split} split, {subset} pairs ({some.pairs[subset]:,}). "
                "Scores are times 100: the mean ± the standard deviation over seeds."
            )
        rows = [
            [name, f"{len(row)} of {len(planned[name])}", _mean_steps(row)]
            + [percent(*(result.scores.get(subset, {}).get(key) for result in row)) for key in keys]
            for name, row in results.items()
        ]
        if constant:
            floor = constant.scores.get(subset, {})
            rows.append(["Constant caption", "", "", *(percent(floor.get(key)) for key in keys)])
        yield markdown(["Row", "Seeds", "Steps", *map(COLUMN_NAMES.__getitem__, keys)], rows)
    if constant:
        yield str(constant)


def _mean_steps(row: Sequence[Result]) -> str:
    return f"{fmean(result.steps for result in row):,.0f}" if row else ""


def _objects(results: Results) -> list[str]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for name, row in results.items():
        for result in row:
            for subject, counts in result.objects.items():
                totals[f"{subject}: {name}"].update(counts)
    return ["Objects, summed over seeds.", objects_markdown(dict(sorted(totals.items())))]
