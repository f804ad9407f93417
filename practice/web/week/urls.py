from django.urls import path

from practice.web.week import views

app_name = "week"
urlpatterns = [
    path("account/weekly-mail/", views.choose, name="choose"),
    path("stop/<slug:mail_id>/", views.stop, name="stop"),
]
