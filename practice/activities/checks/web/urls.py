from django.urls import path

from practice.activities.checks.web import comparing, editing, playing

app_name = "checks"
urlpatterns = [
    path("check/<slug:play_id>/", playing.play, name="play"),
    path("check/<slug:play_id>/move/", playing.move, name="move"),
    path("check/<slug:play_id>/others/", playing.review, name="review"),
    path("classes/<slug:class_id>/checks/new/", editing.new, name="new"),
    path("classes/<slug:class_id>/checks/times-tables/", editing.times_tables, name="times_tables"),
    path("classes/<slug:class_id>/checks/extra-time/", editing.extra_time, name="extra_time"),
    path("checks/<slug:assignment_id>/edit/", editing.edit, name="edit"),
    path("checks/<slug:assignment_id>/repeat/", editing.repeat, name="copy"),
    path("checks/<slug:assignment_id>/compare/", comparing.before_and_after, name="compare"),
    path("checks/<slug:assignment_id>/compare.csv", comparing.before_and_after_csv, name="compare_csv"),
    path("checks/<slug:assignment_id>/results.csv", comparing.results_csv, name="results_csv"),
]
