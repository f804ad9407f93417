from django.urls import path

from practice.web.groups import views

app_name = "groups"
urlpatterns = [
    path("classes/<slug:class_id>/groups/", views.arrange, name="arrange"),
    path("classes/<slug:class_id>/groups/<slug:group_id>/delete/", views.delete, name="delete"),
]
