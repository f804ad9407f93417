"""Narrowing a class's page to one group, with `?group=` in its address."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext

from practice.models.classes import Classroom
from practice.models.groups import Group
from practice.reports import groups


@dataclass(frozen=True)
class GroupFilter:
    groups: list[Group]
    chosen: Group | None
    members: set[int]
    others: dict[str, str]  # the rest of the address
    is_gone: bool  # the address names a group that the class does not have

    @classmethod
    def asked(cls, classroom: Classroom, query: QueryDict) -> "GroupFilter":
        found, wanted = groups.of_class(classroom), query.get("group", "")
        chosen = next((group for group in found if group.public_id == wanted), None)
        others = {name: query.getlist(name)[-1] for name in query if name != "group"}
        members = groups.children_in(chosen) if chosen else set()
        return cls(found, chosen, members, others, bool(wanted) and not chosen)

    def admits(self, child_id: int) -> bool:
        return self.chosen is None or child_id in self.members

    @property
    def links(self) -> list[dict[str, object]]:
        def link(label: str, group: Group | None) -> dict[str, object]:
            query = self.others | ({"group": group.public_id} if group else {})
            return {"label": label, "query": f"?{urlencode(query)}", "current": group == self.chosen}

        return [link(gettext("The whole class"), None), *(link(group.name, group) for group in self.groups)]

    def narrowing(self, class_name: str) -> str:
        """For the name of a file."""
        return f"{class_name} {self.chosen.name}" if self.chosen else class_name
