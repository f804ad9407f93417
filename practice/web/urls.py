from django.urls import include, path

AREAS = (
    *("child", "signin", "changes"),
    *("accounts", "family", "classes", "groups", "assignments", "reports", "privacy"),
)
# The activities come first, because Django tries routes in order and most requests are moves.
urlpatterns = [
    path("", include(f"practice.activities.{name}.web.urls"))
    for name in ("sheepless", "counting", "echt_schaf")
]
urlpatterns += [path("", include(f"practice.web.{area}.urls")) for area in AREAS]
