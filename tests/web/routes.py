"""Every route, who may use it, and a request that it accepts. A new route needs a row here.

`row(name, arguments, get=WHO, post=WHO, asks=QUERY, sends=FORM)`. A method that is left out is refused to
everyone. Arguments, and `{fields}` in values, name things in tests/web/school.py, which are all Mia's.
"""

from dataclasses import dataclass

from django.urls import reverse

from tests.cast import PASSWORD

MIA, TEACHER, PARENT = {"child"}, {"teacher"}, {"parent"}
HER_ADULTS = TEACHER | PARENT
READER = {"head teacher"}  # of her class, who may change nothing in it and see no way to sign in
STAFF = TEACHER | READER
CHILDREN = MIA | {"classmate", "guest"}
ADULTS = HER_ADULTS | READER | {"other teacher", "former teacher", "other parent"}
ANYONE = ADULTS | CHILDREN | {"anonymous", "handed over"}

ROUTES = {}


@dataclass(frozen=True)
class Route:
    name: str
    arguments: list[str]
    who: dict[str, set[str]]  # by method
    values: dict[str, dict[str, str] | str]  # by method; a string is a JSON body
    writes: set[str]  # the methods that change something, for someone who may use them

    def url(self, ids):
        return reverse(self.name, args=[ids[argument] for argument in self.arguments])

    def filled(self, method, ids):
        values = self.values[method]
        return (
            values
            if isinstance(values, str)
            else {k.format_map(ids): v.format_map(ids) for k, v in values.items()}
        )


def row(name, arguments="", *, get=(), post=(), both=(), asks=None, sends=None, writes="POST"):
    who = {"GET": {*get, *both}, "POST": {*post, *both}}
    values = {"GET": asks or {}, "POST": sends or {}}
    ROUTES[name] = Route(name, arguments.split(), who, values, set(writes.split()))


CONFIRMED = {"password": PASSWORD}
NEW_CHILD = {"name": "Noor", "avatar": "whale", "age_band": "6", "time_zone": "UTC"}
NEW_CLASS = {"name": "Owls", "age_band": "7", "time_zone": "UTC"}
FOCUS = {"skills": "doubles", "facts": "3+4"}
TERMS = FOCUS | {
    "who": "everyone",
    "aim": "chosen",
    "activity": "counting",
    "goal": "answers",
    "answers": "5",
}
TERMS |= {"rounds": "1", "opens_on": "{today}", "due_on": "{today}", "title": "Doubles"}
WEEKLY = {
    "goal": "days",
    "days": "1",
    "per_day": "5",
    "repeats": "on",
    "until": "{today}",
    "skip": "2026-01-05",
}
PERIOD = {"period": "4w", "start": "{today}", "end": "{today}", "by": "day"}
FILTERS = PERIOD | {"op": "+", "skill": "doubles", "kind": "own", "sort": "-name"}
SPREADSHEET = PERIOD | {"separator": "semicolon"}
MOVE = {"action": "show", "version": "0", "ms": "900", "n": "1", "cards": "1", "sign": "+", "target": "1"}
BATCH = '{"first": 1, "actions": [{"do": "begin"}, {"do": "turn", "place": 3}]}'

row("accounts:sign_up", both=ANYONE, asks={"as": "teacher"}, sends={"email": "new@example.com"} | CONFIRMED)
row("accounts:sign_in", both=ANYONE, asks={"next": "/account/"}, sends={"email": "a@example.com"} | CONFIRMED)
row("accounts:sign_out", post=ANYONE)
row("accounts:settings", both=ADULTS, sends={"form": "details", "name": "Ada"})
row("accounts:confirm", both=ADULTS, asks={"token": "a-b"}, sends={"token": "a-b"}, writes="")
row("accounts:send_again", post=ADULTS, writes="")
row("accounts:keep_address", post=ADULTS, writes="")
row("accounts:forgotten", both=ANYONE)
row("accounts:reset", both=ANYONE, sends={"token": "a.b"})

row("assignments:for_class", "class", get=STAFF, asks={"page": "1", "seen": "0"})
row("assignments:latest", "class", get=STAFF, asks={"seen": "0"})
row("assignments:new_for_class", "class", both=TEACHER, asks={"group": "{group}"}, sends=TERMS | WEEKLY)
row("assignments:quick_for_class", "class", post=TEACHER, sends=FOCUS | {"children": "{child}"})
row("assignments:new_for_child", "child", both=PARENT, sends=TERMS)
row("assignments:quick_for_child", "child", post=PARENT, sends=FOCUS)
row("assignments:offer", post=ADULTS, sends=FOCUS | {"aim": "chosen"}, writes="")
row("assignments:detail", "assignment", get=STAFF, asks={"terms": "0", "seen": "0"})
row("assignments:edit", "assignment", both=TEACHER, sends=TERMS)
row("assignments:copy", "assignment", both=TEACHER, asks={"to": "{second_class}"}, sends=TERMS)
row("assignments:close", "home_assignment", post=PARENT)
row("assignments:reopen", "assignment", post=TEACHER)
row("assignments:delete", "home_assignment", both=PARENT)
row("assignments:skip", "week", post=TEACHER, sends={"next": "/classes/"})
row("assignments:put_back", "week", post=TEACHER)
row("assignments:stop", "week", post=TEACHER)
row("assignments:start", "assignment", post=MIA, sends={"activity": "counting"})
row("assignments:choose", "assignment", get=MIA)
row("assignments:celebrate", "home_assignment", get=MIA, writes="GET")  # notes that it was seen

row("changes:of_play", "shared_play", get=MIA | PARENT)

CHECK = {
    "who": "everyone",
    "aim": "1",
    "length": "10",
    "seconds": "6",
    "opens_on": "{today}",
    "title": "Autumn",
}
row("checks:play", "check_under_way", get=MIA)
row(
    "checks:move",
    "check_under_way",
    post=MIA,
    sends={"action": "look", "version": "0", "device": "a", "used": "0"},
)
row("checks:review", "check_sat", get=MIA, asks={"sum": "1"})
row("checks:new", "class", both=TEACHER, sends=CHECK)
row("checks:times_tables", "class", post=TEACHER)
row("checks:extra_time", "class", both=TEACHER, writes="")
row("checks:edit", "check", both=TEACHER, sends=CHECK)
row("checks:copy", "check", both=TEACHER, asks={"to": "{second_class}"}, sends=CHECK)
row("checks:compare", "check", get=STAFF, asks={"with": "{check}", "group": "{group}"})
row("checks:compare_csv", "check", get=STAFF, asks={"with": "{check}"})
row("checks:results_csv", "check", get=STAFF)

row("child:front", get=ANYONE, asks={"stay": ""})
row("child:icon", both=ANYONE, asks={"class": "{code}"}, sends={"token": "1.a"}, writes="")
row("child:manifest", get=ANYONE, asks={"class": "{code}"})
row("child:home", get=CHILDREN, writes="GET")  # gathers the sheep that were earned
row("child:players", get=ANYONE, post={"handed over"}, sends={"player": "{parents_link}"}, writes="")

row("classes:list", both=ADULTS, sends=NEW_CLASS)
row("classes:detail", "class", get=TEACHER)
row("classes:arrivals", "class", get=TEACHER)
row("classes:board", "class", get=TEACHER)
row("classes:children", "class", get=TEACHER)
row("classes:add_children", "class", both=TEACHER, sends={"names": "Noor"}, writes="")
row("classes:confirm_children", "class", post=TEACHER, sends={"list": "{preview}"})
row("classes:move", "class", post=TEACHER, sends={"child": "{membership}", "to": "{second_class}"})
row("classes:offer", "class", post=TEACHER, sends={"child": "{membership}"})
row("classes:take_out", "class", post=TEACHER, sends={"child": "{membership}"})
row("classes:cards", "class", get=TEACHER)
row("classes:replace_cards", "class", post=TEACHER)
row("classes:settings", "class", both=TEACHER, sends=NEW_CLASS)
row("classes:replace_code", "class", post=TEACHER)
row("classes:archive", "class", post=TEACHER)
row("classes:restore", "class", post=TEACHER)
row("classes:move_up", "class", both=TEACHER, sends=NEW_CLASS)
row("classes:remove_teacher", "class co_teaching", both=TEACHER)
row("classes:remove_reader", "class readership", both=TEACHER)
row("classes:reading", "class", both=READER)
row("classes:child", "membership", get=TEACHER)
row("classes:unlock", "membership", post=TEACHER)
row("classes:reset_pictures", "membership", post=TEACHER)
row("classes:replace_card", "membership", post=TEACHER)
row("classes:put_back", "ended_membership", post=TEACHER)

row("counting:menu", get=ANYONE, asks={"all": ""})
row("counting:start", post=ANYONE, sends={"skill": "doubles", "sign": "+"})
row("counting:play", "counting", get=MIA)
row("counting:move", "counting", post=MIA, sends=MOVE | {"action": "answer"})

row("family:home", get=ADULTS)
row("family:add_child", both=ADULTS, sends=NEW_CHILD)
row("family:join", both=ADULTS, sends={"records": "{only_at_home}", "confirmed": ""})
row("family:hand_over", post=ADULTS, writes="")
row("family:child_settings", "child", both=HER_ADULTS, sends=NEW_CHILD | {"hunt_timer": "off"})
row("family:support", "child", both=HER_ADULTS, sends={"number_cap": "10", "extra_time": "0"})
row("family:invite_parent", both=ADULTS, sends={"children": "{child}"})
row("family:invite_teacher", "class", post=TEACHER)
row("family:invite_reader", "class", post=TEACHER)
row("family:invitation", "invitation", both=PARENT)
row("family:class_links", "class", get=TEACHER)
row("family:letters", "class", both=TEACHER, asks={"for": "{child}"}, sends={"for": "{child}"})
row("family:withdraw_letter", "membership", post=TEACHER)
row("family:invite", both=ANYONE, sends={"token": "{letter}"})
row("family:accept", both=ANYONE, sends={"invitation": "{letter}", "child": "new"})

row("groups:arrange", "class", both=TEACHER, asks={"suggest": "2"}, sends={"new-1": "Wrens"})
row("groups:delete", "class group", both=TEACHER)

row("flock:meadow", get=CHILDREN, writes="GET")
row("flock:arrivals", both=CHILDREN, sends={"lamb": "{sheep}", "grown": ""})
row("flock:next", post=CHILDREN)
row("flock:sheep", "sheep", get=MIA, asks={"dressed": ""})
row("flock:dress", "sheep", post=MIA, sends={"on": "{crown}"})
row("flock:practise", "sheep", post=MIA)
row("flock:gift", "gift", both=MIA)

row("hunt:menu", get=ANYONE)
row("hunt:start", post=ANYONE, sends={"sums": "adaptive", "photos": "16", "pace": "slow", "length": ""})
row("hunt:rules", get=ANYONE, asks={"from": "{hunt}"})
row("hunt:start_guided", post=ANYONE, sends={"then": "{hunt}"})
row("hunt:tournament", "tournament", get=MIA)
row("hunt:next", "tournament", post=MIA)
row("hunt:play", "hunt", get=MIA)
row("hunt:actions", "hunt", post=MIA, sends=BATCH)
row("hunt:skip", "hunt_lesson", post=MIA)
row("hunt:again", "hunt", post=MIA)
row("hunt:race", "race", get=MIA)
row("hunt:pass_turn", "race", post=MIA, sends={"seat": "1"}, writes="")
row("hunt:next_together", "race", post=MIA, writes="")

row("markbook:page", "class", get=STAFF, asks={"page": "1", "group": "{group}"})
row("markbook:export", "class", get=STAFF, asks={"weeks": "all", "group": "{group}", "separator": "comma"})

row("privacy:notice", get=ANYONE)
row("privacy:dismiss_notices", post=ADULTS, sends={"notice": "{child}", "next": "/family/"})
row("privacy:children", get=ADULTS)
row("privacy:delete_account", both=ADULTS, sends=CONFIRMED)
row("privacy:child", "child", get=HER_ADULTS | {"former teacher"})  # who is told only that she has moved on
row("privacy:export", "child", get=HER_ADULTS)
row("privacy:erase", "only_at_home", both=PARENT, sends=CONFIRMED)
row("privacy:end_link", "child parents_link", both=HER_ADULTS)
row("privacy:leave_class", "child membership", both=PARENT)

row("reports:child", "child", get=HER_ADULTS | READER, asks=FILTERS)
row("reports:fact", "child", get=HER_ADULTS | READER, asks={"fact": "3+4", "page": "1"})
row("reports:cards", "child", get=HER_ADULTS | READER)
row("reports:child_attempts", "child", get=HER_ADULTS | READER, asks=SPREADSHEET)
row("reports:plays", "child", get=HER_ADULTS | READER, asks={"page": "1"})
row("reports:play", "child finished_play", get=HER_ADULTS | READER)
row("reports:standing", "child finished_play", post=HER_ADULTS, sends={"counts": "no"})
row("reports:classroom", "class", get=STAFF, asks=FILTERS | {"group": "{group}"})
row("reports:class_skills", "class", get=STAFF, asks=FILTERS)
row("reports:class_over_time", "class", get=STAFF, asks=FILTERS)
row("reports:class_facts", "class", get=STAFF, asks={"op": "+", "group": "{group}"})
row("reports:class_fact", "class", get=STAFF, asks={"fact": "3+4"})
row("reports:quick_time", "class", post=TEACHER, sends={"seconds": "4"})
row("reports:every_report", "class", get=STAFF, asks=PERIOD)
row("reports:evening", "class", get=STAFF, post=TEACHER, asks=PERIOD, sends={"note-{child}": "A good term."})
row("reports:naming", post=ADULTS, sends={"naming": "us", "next": "/family/"})
row("reports:class_summary", "class", get=STAFF, asks=SPREADSHEET)
row("reports:class_attempts", "class", get=STAFF, asks=SPREADSHEET)

row("sheepless:start", post=ANYONE)
row("sheepless:options", get=ANYONE)
row("sheepless:start_chosen", post=ANYONE, sends={"rounds": "1", "bots": "1", "deck": "", "just_play": "on"})
row("sheepless:rules", get=ANYONE, asks={"from": "{sheepless}"})
row("sheepless:start_guided", post=ANYONE, sends={"then": "{sheepless}"})
row("sheepless:met", post=CHILDREN, sends={"card": "L"})
row("sheepless:play", "sheepless", get=MIA)
SEAT = {"version": "0", "place": "0"}
row(
    "sheepless:follow",
    "shared_game",
    both=MIA | PARENT,
    asks=SEAT,
    sends=MOVE | SEAT | {"action": "look"},
    writes="",
)
row("sheepless:skip", "sheepless", post=MIA)
row("sheepless:move", "sheepless", post=MIA, sends=MOVE | {"action": "draw"})

# The class's code is what lets a device see its first names.
row("signin:code", both=ANYONE, sends={"code": "{code}"})
row("signin:names", "code", both=ANYONE)
row("signin:names_with_slash", "code", both=ANYONE)
row("signin:pictures", "code membership", both=ANYONE, sends={"picture": "apple"})
row("signin:card", both=ANYONE, sends={"token": "{card}"})
row("signin:switch", post=ANYONE)
row("signin:stay", post=ANYONE)
row("signin:forget", post=ANYONE)

row("together:lobby", get=ANYONE, asks={"seen": "0"})
row("together:open", post=CHILDREN, sends={"activity": "photos"})
row(
    "together:table", "family_table", get=MIA | PARENT, asks={"seen": "0"}, writes="GET"
)  # they are still here
row("together:sit", "family_table", post=MIA | PARENT)
row("together:leave", "family_table", post=MIA | PARENT)
row("together:start", "family_table", post=MIA | PARENT, sends={"rounds": "3"}, writes="")
row("together:again", "shared_play", post=MIA | PARENT)
row("together:faces", get=ANYONE)
row("together:game", get=ANYONE, asks={"who": "{child}"})
row("together:start_here", post=ANYONE, sends={"who": "{child}", "activity": "photos", "bots": "1"})
row("together:pictures", "membership", both=MIA | {"classmate"}, sends={"picture": "apple"})
row("together:class_tables", "class", get=TEACHER, asks={"seen": "0"})
row("together:switch", "class", post=TEACHER, sends={"on": "no"})
row("together:seat_class", "class", post=TEACHER, sends={"activity": "photos", "away": "a"})
row("together:clear", "class", post=TEACHER)

row("week:choose", both=ADULTS, sends={"family": "0", "time_zone": "UTC"}, writes="")
row("week:stop", "weekly_mail", both=ANYONE)  # the link in the mail is all that it asks for
