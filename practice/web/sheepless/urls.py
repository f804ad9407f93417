from django.urls import URLPattern

app_name = "sheepless"
urlpatterns: list[URLPattern] = []
