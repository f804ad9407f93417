from django.urls import path

from practice.web.family import accepting, inviting, joining, letters, support, views

app_name = "family"
urlpatterns = [
    path("family/", views.home, name="home"),
    path("family/add/", views.add_child, name="add_child"),
    path("family/join/", joining.join, name="join"),
    path("family/hand-over/", views.hand_over, name="hand_over"),
    path("children/<slug:child_id>/settings/", views.child_settings, name="child_settings"),
    path("children/<slug:child_id>/support/", support.page, name="support"),
    path("family/invite/", inviting.invite_parent, name="invite_parent"),
    path("classes/<slug:class_id>/invite/", inviting.invite_teacher, name="invite_teacher"),
    path("classes/<slug:class_id>/readers/invite/", inviting.invite_reader, name="invite_reader"),
    path("invitations/<slug:invitation_id>/", inviting.invitation, name="invitation"),
    path("classes/<slug:class_id>/families/", letters.class_links, name="class_links"),
    path("classes/<slug:class_id>/letters/", letters.letters, name="letters"),
    path("letters/<slug:membership_id>/withdraw/", letters.withdraw_letter, name="withdraw_letter"),
    path("invite/", accepting.invite, name="invite"),
    path("invite/accept/", accepting.accept, name="accept"),
]
