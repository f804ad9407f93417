from django.urls import path

from practice.web.child import views

app_name = "child"
urlpatterns = [
    path("", views.front, name="front"),
    path("home/", views.home, name="home"),
    path("players/", views.players, name="players"),
]
