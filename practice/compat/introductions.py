"""In 0.1.0 a turn introduced every new special card at once."""

from practice.activities.sheepless.machine import Phase, TableView
from practice.activities.sheepless.web.rule_pictures import RulePicture, lessons
from practice.games.sheepless import Special


def unmet(view: TableView, introduced: list[str]) -> list[RulePicture]:
    if view.phase is not Phase.TURN:
        return []
    new = {card for card in (*view.hand, view.special_top) if isinstance(card, Special)} - set(introduced)
    return [lesson for lesson in lessons(view.deck, weight_only=view.weight_only) if lesson.key in new]
