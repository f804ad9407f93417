from django.urls import path

from practice.web.reports import child_views, class_views, evening_views, recall_views

app_name = "reports"
_CHILD = "reports/child/<slug:child_id>/"
_CLASS = "reports/class/<slug:class_id>/"
urlpatterns = [
    path("reports/naming/", child_views.naming, name="naming"),
    path(_CHILD, child_views.report, name="child"),
    path(f"{_CHILD}fact/", child_views.fact, name="fact"),
    path(f"{_CHILD}cards/", child_views.cards, name="cards"),
    path(f"{_CHILD}attempts.csv", child_views.attempts_csv, name="child_attempts"),
    path(f"{_CHILD}plays/", child_views.all_plays, name="plays"),
    path(f"{_CHILD}plays/<slug:play_id>/", child_views.play, name="play"),
    path(f"{_CHILD}plays/<slug:play_id>/standing/", child_views.standing, name="standing"),
    path(_CLASS, class_views.dashboard, name="classroom"),
    path(f"{_CLASS}skills/", class_views.skills, name="class_skills"),
    path(f"{_CLASS}facts/", recall_views.facts, name="class_facts"),
    path(f"{_CLASS}facts/time/", recall_views.quick_time, name="quick_time"),
    path(f"{_CLASS}fact/", recall_views.fact, name="class_fact"),
    path(f"{_CLASS}over-time/", class_views.over_time, name="class_over_time"),
    path(f"{_CLASS}print/", class_views.every_report, name="every_report"),
    path(f"{_CLASS}evening/", evening_views.evening, name="evening"),
    path(f"{_CLASS}summary.csv", class_views.summary_csv, name="class_summary"),
    path(f"{_CLASS}attempts.csv", class_views.attempts_csv, name="class_attempts"),
]
