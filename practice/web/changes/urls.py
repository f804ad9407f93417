from django.urls import path

from practice.web.changes import views

app_name = "changes"
urlpatterns = [path("plays/<slug:play_id>/changes/", views.changes, name="of_play")]
