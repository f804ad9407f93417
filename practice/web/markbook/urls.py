from django.urls import path

from practice.web.markbook import views

app_name = "markbook"
urlpatterns = [
    path("classes/<slug:class_id>/markbook/", views.page, name="page"),
    path("classes/<slug:class_id>/markbook.csv", views.export, name="export"),
]
