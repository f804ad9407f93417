"""Mia, with one of everything that an address can name, and a device for each role around her."""

import re
from copy import deepcopy
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection, transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice import registry
from practice.activities.checks import papers
from practice.activities.counting import runs
from practice.activities.echt_schaf import hunts, lessons, tournaments
from practice.learning.focus import Focus
from practice.models.classes import Teaching
from practice.models.people import Child
from practice.services import classes, goals, groups, invitations, weeks
from practice.services.assignments import Terms
from tests.assigning import RIGHT, assign
from tests.browser.table import deal
from tests.cast import answer, client_for, make_adult, make_child
from tests.checking import set_check, sit
from tests.together import finish, seats_for

# Her names are ones that no page could hold by chance.
NAME, FAMILY_NAME = "Miabelle", "Kellerhals"
WRITE = re.compile(r'(?:INSERT|UPDATE|DELETE)\b[^"]*"practice_(\w+)"')


@dataclass(frozen=True)
class Reply:
    status: int
    location: str
    text: str
    written: list[str]  # tables


class School:
    def __init__(self):
        self.now = timezone.now()
        self.people, self.ids = {}, {}
        self._enrol()
        self._play()
        self._check()
        self._graze()
        self._share()
        self._invite()

    def _name(self, **rows):
        self.ids |= {name: row.public_id for name, row in rows.items()}

    def _class_of(self, role):
        if role not in self.people:
            self.people[role] = make_adult(f"{role.replace(' ', '.')}@example.com")
        return classes.create(self.people[role], name="Maple", age_band="6", time_zone="UTC", now=self.now)

    def _enrol(self):
        parent, other_parent = make_adult("parent@example.com"), make_adult("other.parent@example.com")
        last_year, room = self._class_of("former teacher"), self._class_of("teacher")
        self.mia = make_child(NAME, family_name=FAMILY_NAME, parent=parent, classroom=last_year)
        last_year.memberships.update(joined_at=self.now - timedelta(days=365))
        classes.move(last_year.memberships.all(), to=room, now=self.now)
        self.room, self.membership = room, room.memberships.get()
        ben = make_child("Ben", parent=other_parent, classroom=room)
        gone = make_child("Ida", classroom=room).memberships.get()
        classes.take_out([gone], now=timezone.now())
        make_child("Ola", classroom=self._class_of("other teacher"))
        guest = make_child("", kind=Child.Kind.GUEST)
        self.people |= {"parent": parent, "other parent": other_parent, "handed over": parent}
        self.people |= {"child": self.mia, "classmate": ben, "guest": guest}
        self.ids |= {"class": room.public_id, "code": room.code, "card": self.membership.card_token}
        self.ids["today"] = str(room.day_of(self.now))
        self._name(child=self.mia, membership=self.membership, parents_link=self.mia.guardianships.get())
        self._name(ended_membership=gone, second_class=self._class_of("teacher"))
        groups.put_by_name(room, {self.membership: "Kestrels"}, now=self.now)
        self._name(group=room.groups.get())
        self._name(only_at_home=make_child(NAME, parent=parent))
        self._name(co_teaching=Teaching.objects.create(adult=make_adult("co@example.com"), classroom=room))
        self.people["head teacher"] = make_adult("head@example.com")
        self._name(readership=room.readerships.create(adult=self.people["head teacher"]))

    def _play(self):
        mia, now = self.mia, self.now
        at_school, at_home = (
            assign(self.room, activity="", children=[mia], now=now),
            assign(mia, target=1, now=now),
        )
        goals.begin(mia, at_school, now=now)
        next_week = Terms(opens_on=now.date() + timedelta(7))
        self._name(week=weeks.plan(self.room, next_week, until=now.date() + timedelta(14), now=now)[0])
        hunt = tournaments.start(mia, length=2, setup=hunts.setup_for(mia, sums=False), now=now)
        self._name(assignment=at_school, home_assignment=at_home, hunt=hunt, tournament=mia.tournaments.get())
        seats = seats_for([mia, None], classroom=self.room, activity="hunt")
        self._name(race=registry.find("hunt").start_together(seats, now=now))
        seats = seats_for([mia, parent := self.people["parent"]], parent=parent)
        self._name(shared_game=registry.find("sheepless").start_together(seats, now=now))
        self._name(hunt_lesson=lessons.start_hunt(mia, then=hunt, now=now))
        self._name(finished_play=answer(mia, [RIGHT], assignment=at_home, now=now))
        self._name(counting=runs.start(mia, focus=Focus(), now=now), sheepless=deal(mia, "top=4 hands=1,2"))

    def _check(self):
        first = set_check(self.room, length=1, children=[self.mia], now=self.now)
        again = papers.repeat(first, Terms(children=[self.mia]), now=self.now)
        self._name(check=first, check_sat=sit(self.mia, first, "w", now=self.now))
        self._name(check_under_way=sit(self.mia, again, "", now=self.now))

    def _graze(self):
        gifts = self.mia.gifts
        self._name(sheep=self.mia.sheep.create(family_key="3+4", look=0, stage=1))
        self._name(
            gift=gifts.create(thing="scarf", colour=0),
            crown=gifts.create(thing="crown", colour=0, opened=True),
        )

    def _share(self):
        parent = self.people["parent"]
        seats = seats_for([self.mia, parent], parent=parent, activity="photos")
        finish(over := registry.find("photos").start_together(seats, now=self.now))
        table = parent.tables.create(activity="photos", opened_at=self.now)
        for who in ({"child": self.mia}, {"adult": parent}):
            table.sitters.create(**who, seen_at=self.now - timedelta(seconds=10))
        self._name(shared_play=over, family_table=table)

    def _invite(self):
        teacher = self.people["teacher"]
        invitations.write_letters(teacher.teachings.get(classroom=self.room), [self.membership], now=self.now)
        self.ids["letter"] = self.membership.invitations.get().token
        self._name(invitation=invitations.invite_parent(self.people["parent"], [self.mia], now=self.now))
        shown = client_for(teacher).post(
            reverse("classes:add_children", args=[self.ids["class"]]), {"names": "Noor"}
        )
        mails = self.people["parent"].weekly_mails
        self._name(weekly_mail=mails.create(time_zone="UTC", language="en", next_on=self.now.date()))
        self.ids["preview"] = shown.context["list"]

    def device(self, role):
        client = Client() if role == "anonymous" else client_for(self.people[role], in_class=True)
        if role == "handed over":
            client.post(reverse("family:hand_over"))
        client.raise_request_exception = False
        return client


def send(device, method, url, values, **options):
    """One request, after which the database and the device are as they were."""
    written, cookies = [], device.cookies
    device.cookies = deepcopy(cookies)

    def note(execute, sql, *rest):
        written.extend(WRITE.findall(sql)[:1])
        return execute(sql, *rest)

    if isinstance(values, str):
        options["content_type"] = "application/json"
    with transaction.atomic(), connection.execute_wrapper(note):
        reply = getattr(device, method.lower())(url, values, **options)
        text = reply.getvalue().decode()
        transaction.set_rollback(True)
    device.cookies = cookies
    return Reply(reply.status_code, reply.get("Location", ""), text, written)
