from django.urls import path

from practice.web.privacy import views

app_name = "privacy"
urlpatterns = [
    path("privacy/", views.notice, name="notice"),
    path("account/children/", views.children, name="children"),
    path("account/notices/dismiss/", views.dismiss_notices, name="dismiss_notices"),
    path("account/delete/", views.delete_account, name="delete_account"),
    path("children/<slug:child_id>/data/", views.child, name="child"),
    path("children/<slug:child_id>/data/export/", views.export, name="export"),
    path("children/<slug:child_id>/data/erase/", views.erase, name="erase"),
    path("children/<slug:child_id>/parents/<slug:link_id>/end/", views.end_link, name="end_link"),
    path("children/<slug:child_id>/classes/<slug:membership_id>/end/", views.leave_class, name="leave_class"),
]
