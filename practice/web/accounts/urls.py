from django.urls import path

from practice.web.accounts import resets, views

app_name = "accounts"
urlpatterns = [
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("account/", views.own_settings, name="settings"),
    path("password/forgotten/", resets.forgotten, name="forgotten"),
    path("password/reset/", resets.reset, name="reset"),
]
