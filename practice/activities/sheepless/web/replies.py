"""The reply to a move: the frames to show, and then the table."""

from collections.abc import Mapping
from typing import Any

from practice.activities.sheepless.machine import Phase, StepKind, Table, TableView
from practice.activities.sheepless.web import boards, frames
from practice.learning.tries import Source
from practice.models.people import Child
from practice.playing.outcome import Outcome
from practice.web.faces import Face


def reply(
    outcome: Outcome[Table],
    view: TableView,
    child: Child | None,
    faces: Mapping[int, Face] = {},
    *,
    handing_on: bool = False,
) -> dict[str, Any]:
    """The context of `sheepless/reply.html`. Before a device is handed on, the hand is put away."""
    context = boards.board(view, child, outcome.refusal, faces)
    people, shown = context["people"], None
    filmed = []
    for place, step in enumerate(outcome.steps, 1):
        cards = frames.hand_after(view, outcome.steps[place:])
        if handing_on and (place > 1 or step.kind is StepKind.DEAL):
            cards = ()
        if step.kind is StepKind.DEAL:
            context["dealt"] = boards.board(boards.before_play(view, step, cards), child, faces=faces)
        elif step.kind is StepKind.ASK:
            context["asks"] = bool(context.get("asker"))
        else:
            filmed.append(
                frames.frame(step, view, people, None if cards == shown else boards.hand(cards, view.deck))
            )
        if step.ending:
            filmed.append(frames.ending(step, people))
        shown = cards
    context["frames"] = filmed
    context["made"] = made = outcome.tries[-1][1] if outcome.tries else None
    # A right sum on the cards has its own frame.
    context["cheers"] = made and made.right and made.source in (Source.COUNTING, Source.COUNT)
    if outcome.round_ended and view.count and view.count.items and view.phase is Phase.ROUND_OVER:
        context["count"] = boards.tally(view.count, view.deck, people)
    # With nothing to count the result comes at once, and crowns them itself.
    counts = context["count"] or not view.results
    context["crowned"] = counts and view.round_winners and any(step.ending for step in outcome.steps)
    return context
