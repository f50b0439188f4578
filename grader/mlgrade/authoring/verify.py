"""Proves an exercise sound: what is right passes, and what is wrong does not."""

from dataclasses import dataclass, field

from mlgrade.authoring import proofs, stub_proofs
from mlgrade.authoring.leaks import leaks
from mlgrade.authoring.mutants import Mutation, mutate
from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Fault, Problem
from mlgrade.files import HOME
from mlgrade.sandbox.host.pool import Workers
from mlgrade.student.demo import try_demo

THOROUGH_SEEDS = 10  # on these first seeds, mistakes and lazy answers are tried too


@dataclass
class Report:
    exercise: Exercise
    findings: list[str] = field(default_factory=list)
    mistakes: int = 0
    mutation: Mutation | None = None

    @property
    def sound(self) -> bool:
        return not self.findings and not (self.mutation and self.mutation.survivors)


def verify(exercise: Exercise, workers: Workers, seeds: range, mutants: bool = False) -> Report:
    if not exercise.solution.exists():
        advice = "Put one there."
        if exercise.manifest.parent == HOME:
            advice = "An installed mlgrade holds none: name the instructor's copy with --course."
        raise Problem(
            f"To verify {exercise.id}, its solution must be at {exercise.solution}. {advice}"
        )
    report = Report(exercise)
    try:
        report.findings += proofs.imports(exercise)
        report.findings += proofs.no_task_is_lost(exercise)
        report.findings += stub_proofs.fits_its_tasks(exercise)
        if report.findings:  # all else would fail for the same cause
            return report
        key = final_key(exercise, seeds[0])
        report.mistakes = sum(len(task.mistakes) for task in key.tasks)
        report.findings += stub_proofs.prove(key, workers)
        report.findings += proofs.generators(key)
        report.findings += proofs.pack(key, workers)
        report.findings += leaks(key, workers)
        report.findings += proofs.judges(key)
        report.findings += try_demo(key, proofs.solution_of(key), workers)
        if mutants:
            report.mutation = mutate(key, workers)
        for number, seed in enumerate(seeds):
            thorough = number < THOROUGH_SEEDS
            key = final_key(exercise, seed, mistakes=thorough) if number else key
            found = [*proofs.reference(key, workers)]
            found += [*proofs.lazy_answers(key), *proofs.mistakes(key)] if thorough else []
            report.findings += [f"Seed {seed}: {finding}" for finding in found]
    except Fault as fault:
        report.findings.append(str(fault))
    return report
