"""One child's learner model: immutable, bounded in size, and rebuilt exactly from their tries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import Any

from practice.learning import ratings
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.families import Family, family_of
from practice.learning.ratings import UNIT, Features, Rating, Term, features
from practice.learning.records import Record, Status
from practice.learning.skills import Skill, facts_of
from practice.learning.text_map import TextMap
from practice.learning.tries import Try

# Raise it whenever the same tries would give another state: stored learners are then rebuilt.
MODEL_VERSION = 2

MISTAKES_KEPT = 12
RECENT_KEPT = 30
SKILL_TRIES = 10  # before a skill can be called weak
_UNSEEN = Record()
_catalogued = cache(Fact.parse)


@dataclass(frozen=True)
class Learner:
    age_band: AgeBand
    first_tries: int = 0
    errors_in_a_row: int = 0
    secure_count: int = 0
    asked_enough_count: int = 0
    recent: str = ""  # the latest first tries, oldest first: 1 right, 0 wrong
    _mistakes: str = ""
    _flock: str = ""
    _skills: TextMap = field(default_factory=TextMap, repr=False)
    _ratings: TextMap = field(default_factory=TextMap, repr=False)
    _records: TextMap = field(default_factory=TextMap, repr=False)
    # What has been decoded so far.
    _read_ratings: dict[str, Rating] = field(default_factory=dict, repr=False, compare=False)
    _read_records: dict[str, Record] = field(default_factory=dict, repr=False, compare=False)
    # For each fact that has been tried with support, a second record that counts those tries as well.
    _with_support: TextMap = field(default_factory=TextMap, repr=False)
    cap: int | None = field(default=None, compare=False)  # not stored: the largest number to ask
    # Not stored: each fact's key that the last `learn` made secure (True) or no longer secure, in order.
    turned: tuple[tuple[str, bool], ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def start(cls, age_band: AgeBand | str) -> "Learner":
        return cls(AgeBand(age_band))

    def learn(self, tries: Iterable[Try], day: date) -> "Learner":
        """The learner after these tries. Retries follow a picture of the answer, so they tell nothing.

        A try with support decides what is asked next and brings sheep, but is in no record that reports read.
        """
        draft = replace(self, _read_ratings=dict(self._read_ratings), _read_records=dict(self._read_records))
        today = day.toordinal()
        mistakes, flock = self._mistakes.split(), self._flock.split()
        secure, enough = self.secure_count, self.asked_enough_count
        errors, marks = self.errors_in_a_row, ""
        by_skill: dict[str, str] = {}
        rated: dict[str, None] = {}
        recorded: dict[str, None] = {}
        turned = []
        for attempt in tries:
            if not attempt.first:
                continue
            right, fact, about = attempt.right, attempt.fact, features(attempt.fact)
            draft._rate(about, right, attempt.choices, errors, today)
            rated.update(about.rated)
            errors = 0 if right else errors + 1
            marks += "1" if right else "0"
            for skill in about.skills:
                by_skill[skill] = (by_skill.get(skill) or self.recent_in(skill))[1 - RECENT_KEPT :] + marks[
                    -1
                ]
            key = about.asked
            if key in mistakes:
                mistakes.remove(key)
            if not right:
                mistakes = [key, *mistakes[: MISTAKES_KEPT - 1]]
            if not about.key:
                continue
            was_secure = draft._practice(about.key).secure
            if attempt.supported or draft._with_support.get(about.key):
                practice = draft._practice(about.key).after(right, attempt.choices, today).encode()
                draft = replace(draft, _with_support=draft._with_support.updated({about.key: practice}))
            if not attempt.supported:
                before = draft._record(about.key)
                after = draft._read_records[about.key] = before.after(right, attempt.choices, today)
                recorded[about.key] = None
                secure += after.secure - before.secure
                enough += after.asked_enough - before.asked_enough
                if after.secure != before.secure:
                    turned.append((about.key, after.secure))
            if not was_secure and draft._practice(about.key).secure:
                family = family_of(fact)
                if family.key not in flock and draft.family_is_secure(family):
                    flock.append(family.key)
        return replace(
            draft,
            first_tries=self.first_tries + len(marks),
            errors_in_a_row=errors,
            secure_count=secure,
            asked_enough_count=enough,
            recent=(self.recent + marks)[-RECENT_KEPT:],
            turned=tuple(turned),
            _mistakes=" ".join(mistakes),
            _flock=" ".join(flock),
            _skills=self._skills.updated(by_skill),
            _ratings=self._ratings.updated({key: "{} {}".format(*draft._read_ratings[key]) for key in rated}),
            _records=self._records.updated({key: draft._read_records[key].encode() for key in recorded}),
        )

    def forecast(self, fact: Fact, day: date, choices: int = 0) -> float:
        """The chance of a right first try at any fact, seen or not."""
        return ratings.chance(*self._edge(features(fact), day.toordinal()), choices, self.errors_in_a_row)[0]

    def level(self, skill: Skill) -> float:
        """The mean forecast over a spread of the skill's facts, with nothing forgotten."""
        facts = facts_of(skill)
        spread = facts[:: len(facts) // 12 | 1]  # an odd step, because operations come in pairs
        return sum(self.forecast(fact, date.min) for fact in spread) / len(spread)

    def need(self, fact: Fact, day: date) -> float:
        """From 0 to 1: how much the child would gain from being asked this."""
        record = self.practice(fact)
        fine = self.forecast(fact, day) ** 2
        if not record.secure:
            fine *= 0.9
        if record.tries:
            days = max(0, day.toordinal() - record.last_day)
            fine *= 1 - 0.5 * days / (days + 4 * (1 + record.run))
            if not record.run:
                fine *= 0.6
        return 1 - fine

    def record(self, fact: Fact) -> Record:
        """First tries at a catalogue fact. A missing-number form shares its plain fact's record."""
        return self._record(features(fact).key)

    def records(self) -> dict[Fact, Record]:
        return {_catalogued(key): self._record(key) for key in self._records}

    def practice(self, fact: Fact) -> Record:
        """Like `record`, with the tries that had support. It is not for reports."""
        return self._practice(features(fact).key)

    def practised(self) -> dict[Fact, Record]:
        return {_catalogued(key): self._practice(key) for key in (*self._records, *self._with_support)}

    def allows(self, fact: Fact) -> bool:
        return self.cap is None or fact.whole <= self.cap

    def secure_keys(self) -> list[str]:
        """The keys of the secure facts. Much quicker than `records`, for a whole class."""
        return [key for key, text in self._records.items() if Record.says_secure(text)]

    def status(self, fact: Fact) -> Status:
        return self.record(fact).status

    def recent_in(self, skill: Skill) -> str:
        """Like `recent`, for one skill."""
        return self._skills.get(skill) or ""

    def recent_mistakes(self) -> tuple[Fact, ...]:
        """Facts missed and not yet put right, newest first, in the form in which they were asked."""
        return tuple(map(Fact.parse, self._mistakes.split()))

    def family_is_secure(self, family: Family) -> bool:
        """Secure both ways: in an addition and a subtraction, or a multiplication and a division."""
        return len({fact.op for fact in family.facts if self.practice(fact).secure}) == 2

    def secure_families(self) -> tuple[Family, ...]:
        """The flock: each family that has become secure, oldest first. A later slip takes none away."""
        return tuple(map(Family.parse, self._flock.split()))

    def weakest_facts(self, n: int) -> list[Fact]:
        """Up to `n` facts, weakest first. Each was missed lately and is not secure."""
        weakness = {fact: _weakness([record]) for fact, record in self.records().items() if not record.secure}
        return sorted(filter(weakness.get, weakness), key=weakness.__getitem__, reverse=True)[:n]

    def weakest_families(self, n: int) -> list[Family]:
        """Up to `n` families, weakest first. Each was missed lately."""
        members: dict[Family, list[Record]] = {}
        for fact, record in self.records().items():
            members.setdefault(family_of(fact), []).append(record)
        weakness = {family: _weakness(records) for family, records in members.items()}
        return sorted(filter(weakness.get, weakness), key=weakness.__getitem__, reverse=True)[:n]

    def weakest_skill(self) -> Skill | None:
        """The skill most often missed lately, or None when none has been asked enough and missed."""
        recent = {skill: self.recent_in(skill) for skill in Skill}
        missed = {
            skill: marks.count("0") / len(marks)
            for skill, marks in recent.items()
            if len(marks) >= SKILL_TRIES
        }
        return max(filter(missed.get, missed), key=missed.__getitem__, default=None)

    def to_json(self) -> dict[str, Any]:
        return {
            "version": MODEL_VERSION,
            "age_band": self.age_band.value,
            "counts": [self.first_tries, self.errors_in_a_row, self.secure_count, self.asked_enough_count],
            "recent": self.recent,
            "mistakes": self._mistakes,
            "flock": self._flock,
            "skills": self._skills.text,
            "ratings": self._ratings.text,
            "records": self._records.text,
        } | ({"with_support": self._with_support.text} if self._with_support.text else {})

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Learner":
        """Raises ValueError for a state from another model version, which must be rebuilt."""
        if stored.get("version") != MODEL_VERSION:
            raise ValueError(f"learner state has version {stored.get('version')!r}, not {MODEL_VERSION}")
        first_tries, errors, secure, enough = stored["counts"]
        return cls(
            AgeBand(stored["age_band"]),
            first_tries=first_tries,
            errors_in_a_row=errors,
            secure_count=secure,
            asked_enough_count=enough,
            recent=stored["recent"],
            _mistakes=stored["mistakes"],
            _flock=stored["flock"],
            _skills=TextMap(stored["skills"]),
            _ratings=TextMap(stored["ratings"]),
            _records=TextMap(stored["records"]),
            _with_support=TextMap(stored["with_support"]) if "with_support" in stored else TextMap(),
        )

    def _record(self, key: str | None) -> Record:
        if key is None:
            return _UNSEEN
        record = self._read_records.get(key)
        if record is None:
            text = self._records.get(key)
            record = self._read_records[key] = Record.decode(text) if text else _UNSEEN
        return record

    def _practice(self, key: str | None) -> Record:
        text = key and self._with_support.get(key)
        return Record.decode(text) if text else self._record(key)

    def _decode_rating(self, term: Term) -> Rating:
        text = self._ratings.get(term.key)
        mean, variance = map(int, text.split()) if text else (0, term.variance)
        self._read_ratings[term.key] = mean, variance
        return mean, variance

    def _edge(self, about: Features, today: int) -> tuple[float, float]:
        """How far the child is above the fact, in logits, and the variance of that."""
        edge = spread = 0.0
        for term in about.terms:
            mean, variance = self._read_ratings.get(term.key) or self._decode_rating(term)
            edge += term.weight * mean
            spread += term.weight * term.weight * variance
        edge = edge / UNIT + ratings.starting_edge(about, self.age_band)
        record = self._practice(about.key)
        if record.tries and today > record.last_day:
            edge -= ratings.fading(today - record.last_day, record.run)
        return edge, spread / UNIT

    def _rate(self, about: Features, right: bool, choices: int, errors: int, today: int) -> None:
        """Only for the draft inside `learn`, whose decoded ratings are its own."""
        edge, variance = self._edge(about, today)
        chance, slope = ratings.chance(edge, variance, choices, errors)
        gain = slope / (chance * (1 - chance))
        ratings.move(self._read_ratings, about.terms, gain * (right - chance), gain * slope)


def _weakness(records: list[Record]) -> float:
    """The share of recent first tries missed, drawn towards one in five when they are few. 0 if none."""
    misses = sum(record.recent_misses for record in records)
    return (misses + 1) / (sum(len(record.history) for record in records) + 5) if misses else 0.0
