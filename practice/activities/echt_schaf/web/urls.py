from django.urls import path

from practice.activities.echt_schaf.web import lesson, menu, play, shared

app_name = "hunt"
urlpatterns = [
    path("hunt/", menu.menu, name="menu"),
    path("hunt/start/", menu.start, name="start"),
    path("hunt/rules/", lesson.rules, name="rules"),
    path("hunt/lesson/", lesson.start_guided, name="start_guided"),
    path("hunt/tournament/<slug:public_id>/", menu.tournament, name="tournament"),
    path("hunt/tournament/<slug:public_id>/next/", menu.next_hunt, name="next"),
    path("hunt/<slug:public_id>/", play.play, name="play"),
    path("hunt/<slug:public_id>/actions/", play.actions, name="actions"),
    path("hunt/<slug:public_id>/skip/", lesson.skip, name="skip"),
    path("hunt/<slug:public_id>/again/", play.again, name="again"),
    path("hunt/<slug:public_id>/race/", shared.race, name="race"),
    path("hunt/<slug:public_id>/pass/", shared.pass_turn, name="pass_turn"),
    path("hunt/<slug:public_id>/next/", shared.next_hunt, name="next_together"),
]
