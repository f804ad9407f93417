from django.urls import include, path

AREAS = (
    *("child", "signin", "changes"),
    *("accounts", "family", "classes", "assignments", "reports", "privacy"),
)
urlpatterns = [path("", include(f"practice.web.{area}.urls")) for area in AREAS]
urlpatterns += [
    path("", include(f"practice.activities.{name}.web.urls"))
    for name in ("sheepless", "counting", "echt_schaf")
]
