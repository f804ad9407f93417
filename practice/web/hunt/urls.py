from django.urls import URLPattern

app_name = "hunt"
urlpatterns: list[URLPattern] = []
