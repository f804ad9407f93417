from django.urls import include, path

AREAS = (
    *("child", "sheepless", "counting", "hunt", "signin", "changes"),
    *("accounts", "family", "classes", "assignments", "reports", "privacy"),
)
urlpatterns = [path("", include(f"practice.web.{area}.urls")) for area in AREAS]
