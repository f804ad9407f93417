from django.urls import path

from practice.activities.counting.web import views

app_name = "counting"
urlpatterns = [
    path("counting/", views.menu, name="menu"),
    path("counting/start/", views.start, name="start"),
    path("counting/<slug:play_id>/", views.play, name="play"),
    path("counting/<slug:play_id>/move/", views.move, name="move"),
]
