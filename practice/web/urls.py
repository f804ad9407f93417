from django.urls import include, path

from practice import registry

AREAS = (
    *("child", "flock", "signin", "changes", "together"),
    *("accounts", "family", "classes", "groups", "assignments", "markbook", "reports", "week", "privacy"),
)
# The activities come first, because Django tries routes in order and most requests are moves.
urlpatterns = [path("", include(f"{package}.web.urls")) for package in registry.PACKAGES]
urlpatterns += [path("", include(f"practice.web.{area}.urls")) for area in AREAS]
