from django.urls import path

from practice.web.sheepless import views

app_name = "sheepless"
urlpatterns = [
    path("sheepless/start/", views.start, name="start"),
    path("sheepless/options/", views.options, name="options"),
    path("sheepless/new/", views.start_chosen, name="start_chosen"),
    path("sheepless/<slug:play_id>/", views.play, name="play"),
    path("sheepless/<slug:play_id>/move/", views.move, name="move"),
]
