from django.urls import path

from practice.activities.sheepless.web import lesson, shared, views

app_name = "sheepless"
urlpatterns = [
    path("sheepless/<slug:play_id>/move/", views.move, name="move"),
    path("sheepless/start/", views.start, name="start"),
    path("sheepless/options/", views.options, name="options"),
    path("sheepless/new/", views.start_chosen, name="start_chosen"),
    path("sheepless/rules/", lesson.rules, name="rules"),
    path("sheepless/lesson/", lesson.start_guided, name="start_guided"),
    path("sheepless/met/", lesson.met, name="met"),
    path("sheepless/<slug:play_id>/", shared.play, name="play"),
    path("sheepless/<slug:play_id>/follow/", shared.follow, name="follow"),
    path("sheepless/<slug:play_id>/skip/", views.skip_lesson, name="skip"),
]
