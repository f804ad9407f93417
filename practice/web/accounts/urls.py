from django.urls import path

from practice.web.accounts import confirming, resets, views

app_name = "accounts"
urlpatterns = [
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("account/", views.own_settings, name="settings"),
    path("account/confirm/", confirming.confirm, name="confirm"),
    path("account/confirm/send/", confirming.send_again, name="send_again"),
    path("account/confirm/cancel/", confirming.keep_address, name="keep_address"),
    path("password/forgotten/", resets.forgotten, name="forgotten"),
    path("password/reset/", resets.reset, name="reset"),
]
