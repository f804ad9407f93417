from django.urls import path

from practice.web.signin import views

app_name = "signin"
urlpatterns = [
    path("c/", views.code, name="code"),
    path("c/<str:code>", views.names, name="names"),
    path("c/<str:code>/", views.names, name="names_with_slash"),
    path("c/<str:code>/<slug:membership_id>/", views.pictures, name="pictures"),
    path("card/", views.card, name="card"),
    path("switch/", views.switch, name="switch"),
    path("stay/", views.stay, name="stay"),
    path("forget-class/", views.forget, name="forget"),
]
