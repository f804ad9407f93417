from django.urls import path

from practice.web.sheepless import learning, views

app_name = "sheepless"
urlpatterns = [
    path("sheepless/start/", views.start, name="start"),
    path("sheepless/options/", views.options, name="options"),
    path("sheepless/new/", views.start_chosen, name="start_chosen"),
    path("sheepless/rules/", learning.rules, name="rules"),
    path("sheepless/lesson/", learning.start_guided, name="start_guided"),
    path("sheepless/met/", learning.met, name="met"),
    path("sheepless/<slug:play_id>/", views.play, name="play"),
    path("sheepless/<slug:play_id>/move/", views.move, name="move"),
    path("sheepless/<slug:play_id>/skip/", views.skip_lesson, name="skip"),
]
