"""Files of real children's answers, and how well a model forecasts them."""

import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from math import exp, log
from pathlib import Path
from random import Random
from typing import NamedTuple

from practice.learning import ratings
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.tries import Source, Try

COLUMNS = ("learner", "a", "op", "b", "choices", "correct")
# The files give no ages and no dates. Their children are mostly older, and each had one sitting.
AGE_BAND = AgeBand.OLDEST
DAY = date(2026, 1, 1)


class Answer(NamedTuple):
    child: str
    fact: Fact
    choices: int
    right: bool


class BadFileError(Exception):
    pass


def read_answers(path: Path) -> list[Answer]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, restval="")
            if missing := [column for column in COLUMNS if column not in (rows.fieldnames or ())]:
                raise BadFileError(f"{path}: the first line does not name {', '.join(missing)}")
            answers = [_answer(row, f"{path}, line {rows.line_num}") for row in rows]
    except OSError as error:
        raise BadFileError(f"{path}: {error.strerror}") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise BadFileError(f"{path}: not a UTF-8 CSV file") from error
    if not answers:
        raise BadFileError(f"{path}: no answers")
    return answers


def _answer(row: dict[str, str], where: str) -> Answer:
    child, a, op, b, choices, correct = (row[column].strip() for column in COLUMNS)
    if correct not in ("0", "1"):
        raise BadFileError(f"{where}: correct must be 0 or 1, not {correct!r}")
    if not choices.isdecimal() or len(choices) > 4:
        raise BadFileError(f"{where}: choices must be a small whole number, not {choices!r}")
    try:
        fact = Fact.parse(f"{a}{op}{b}")
    except ValueError as error:
        raise BadFileError(f"{where}: {error}") from error
    return Answer(child, fact, int(choices), correct == "1")


def model_forecasts(answers: Sequence[Answer]) -> list[float]:
    """The product's forecast for each row, from that child's earlier rows alone."""
    learners: dict[str, Learner] = defaultdict(lambda: Learner.start(AGE_BAND))
    forecasts = []
    for number, (child, fact, choices, right) in enumerate(answers):
        forecasts.append(learners[child].forecast(fact, DAY, choices))
        attempt = Try(number, 1, fact, fact.answer if right else None, Source.COUNTING, choices=choices)
        learners[child] = learners[child].learn([attempt], DAY)
    return forecasts


def elo_forecasts(answers: Sequence[Answer], *, informed: bool = False) -> list[float]:
    """Elo, which also learns each fact's difficulty from the other children.

    Plain, it starts at 50% and ignores guessing. Informed, it has the model's start and floor.
    """
    rating: dict[str | Fact, float] = defaultdict(float)
    seen: Counter[str | Fact] = Counter()
    errors_in_a_row: Counter[str] = Counter()
    forecasts = []
    for child, fact, choices, right in answers:
        edge = rating[child] - rating[fact]
        if informed:
            edge += ratings.starting_edge(ratings.features(fact), AGE_BAND)
            forecast, _ = ratings.chance(edge, 0, choices, errors_in_a_row[child])
        else:
            forecast = 1 / (1 + exp(-edge))
        forecasts.append(forecast)
        rating[child] += (right - forecast) / (1 + 0.05 * seen[child])
        rating[fact] -= (right - forecast) / (1 + 0.05 * seen[fact])
        seen.update((child, fact))
        errors_in_a_row[child] = 0 if right else errors_in_a_row[child] + 1
    return forecasts


def log_loss(forecasts: Sequence[float], outcomes: Sequence[bool]) -> float:
    pairs = zip(forecasts, outcomes, strict=True)
    return -sum(log(forecast if right else 1 - forecast) for forecast, right in pairs) / len(outcomes)


def gain_interval(
    answers: Sequence[Answer], model: Sequence[float], elo: Sequence[float]
) -> tuple[float, float]:
    """Where the gain over Elo falls in 95% of samples of these children, drawn with replacement."""
    losses: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for answer, *forecasts in zip(answers, model, elo, strict=True):
        for which, forecast in enumerate(forecasts):
            losses[answer.child][which] += log_loss([forecast], [answer.right])
    children, rng = list(losses.values()), Random(0)
    samples = (rng.choices(children, k=len(children)) for _ in range(1000))
    gains = sorted(
        1 - sum(loss[0] for loss in sample) / sum(loss[1] for loss in sample) for sample in samples
    )
    return gains[25], gains[-26]


def auc(forecasts: Sequence[float], outcomes: Sequence[bool]) -> float:
    """How often a right answer had a higher forecast than a wrong one, ties shared."""
    rights = wrongs = 0
    wins = 0.0
    for _, group in groupby(sorted(zip(forecasts, outcomes, strict=True)), key=lambda pair: pair[0]):
        tied = Counter(right for _, right in group)
        wins += tied[True] * (wrongs + tied[False] / 2)
        rights, wrongs = rights + tied[True], wrongs + tied[False]
    return wins / (rights * wrongs) if rights and wrongs else float("nan")
