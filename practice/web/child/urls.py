from django.urls import path

from practice.web.child import home_screen, views

app_name = "child"
urlpatterns = [
    path("", views.front, name="front"),
    path("home/", views.home, name="home"),
    path("players/", views.players, name="players"),
    path("icon/", home_screen.icon, name="icon"),
    path("icon/manifest/", home_screen.manifest, name="manifest"),
]
