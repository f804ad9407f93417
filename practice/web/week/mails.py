"""Writes a weekly mail at the moment it is sent, so it holds only what its reader may see then."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from practice import access
from practice.models.mail import WeeklyMail
from practice.reports.families import at_home
from practice.reports.periods import Period
from practice.reports.week import week_ending
from practice.services import weekly_mails
from practice.web.reports.home_tips import HomeTip
from practice.web.reports.words import dates_of
from practice.web.reports.years import naming_for
from practice.web.week import cards, lines


@dataclass(frozen=True, slots=True)
class WrittenMail:
    subject: str
    text: str
    html: str
    headers: dict[str, str]


@dataclass(frozen=True, slots=True)
class MailSection:
    name: str
    lead: str
    lines: list[lines.WeekLine]
    url: str
    tip: HomeTip | None = None


def language_of(mail: WeeklyMail) -> str:
    """The adult's own. The page that asked also knew whether their English is American."""
    own = mail.adult.language
    return mail.language if mail.language.startswith(own) else own


def write(mail: WeeklyMail, *, now: datetime) -> WrittenMail | None:
    """None when it must no longer go."""
    classroom = mail.classroom
    if not (mail.next_on and mail.last_on and weekly_mails.is_linked(mail)):
        return None
    if classroom and classroom.archived_at:
        return None
    week = week_ending(mail.last_on - timedelta(1))
    stop_url = settings.PUBLIC_URL + reverse("week:stop", args=[mail.public_id])
    with translation.override(language_of(mail)):
        title = gettext("Your class’s week") if classroom else gettext("Your family’s week")
        context = {
            "title": title,
            "dates": dates_of(week),
            "sections": _sections(mail, week, now),
            "site": settings.PUBLIC_URL,
            "stop_url": stop_url,
        }
        return WrittenMail(
            # A subject shows on a locked phone, so it names no child.
            subject=" ".join(
                f"Sheep Nights: {classroom.name if classroom else title}, {dates_of(week)}".split()
            ),
            text=render_to_string("week/mail.txt", context),
            html=render_to_string("week/mail.html", context),
            headers={
                "List-Unsubscribe": f"<{stop_url}>",
                "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            },
        )


def _sections(mail: WeeklyMail, week: Period, now: datetime) -> list[MailSection]:
    if mail.classroom:
        card = cards.of_class(mail.classroom, week, now=now)
        own = list(lines.class_lines(card, now))
        return [MailSection(mail.classroom.name, lines.class_lead(card), own, card.report_url)]
    family = at_home(access.family_of(mail.adult).select_related("rating"))
    return [
        MailSection(
            one.child.name, lines.child_lead(one), list(lines.child_lines(one, now)), one.report_url, one.tip
        )
        for one in cards.of_children(family, naming_for(mail.adult), now=now, week=week)
    ]
