from django.urls import path

from practice.web.family import views

app_name = "family"
urlpatterns = [
    path("family/", views.home, name="home"),
    path("family/add/", views.add_child, name="add_child"),
    path("family/hand-over/", views.hand_over, name="hand_over"),
    path("children/<slug:child_id>/settings/", views.child_settings, name="child_settings"),
]
