from django.urls import path

from practice.web.flock import views

app_name = "flock"
urlpatterns = [
    path("meadow/", views.meadow, name="meadow"),
    path("meadow/arrivals/", views.arrivals, name="arrivals"),
    path("meadow/next/", views.practise_next, name="next"),
    path("meadow/sheep/<slug:sheep_id>/", views.sheep, name="sheep"),
    path("meadow/sheep/<slug:sheep_id>/dress/", views.dress, name="dress"),
    path("meadow/sheep/<slug:sheep_id>/play/", views.practise, name="practise"),
    path("meadow/gifts/<slug:gift_id>/", views.gift, name="gift"),
]
