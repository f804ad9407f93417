from django.urls import path

from practice.web.assignments import editing, playing, repeating, results

app_name = "assignments"
urlpatterns = [
    path("classes/<slug:class_id>/assignments/", results.for_class, name="for_class"),
    path("classes/<slug:class_id>/assignments/latest/", results.latest, name="latest"),
    path("classes/<slug:class_id>/assignments/new/", editing.new_for_class, name="new_for_class"),
    path("classes/<slug:class_id>/assignments/quick/", editing.quick_for_class, name="quick_for_class"),
    path("children/<slug:child_id>/assignments/", editing.new_for_child, name="new_for_child"),
    path("children/<slug:child_id>/assignments/quick/", editing.quick_for_child, name="quick_for_child"),
    path("assignments/offer/", editing.offer, name="offer"),
    path("assignments/<slug:assignment_id>/", results.detail, name="detail"),
    path("assignments/<slug:assignment_id>/edit/", editing.edit, name="edit"),
    path("assignments/<slug:assignment_id>/copy/", editing.copy, name="copy"),
    path("assignments/<slug:assignment_id>/close/", editing.close, name="close"),
    path("assignments/<slug:assignment_id>/reopen/", editing.reopen, name="reopen"),
    path("assignments/<slug:assignment_id>/delete/", editing.delete, name="delete"),
    path("assignments/<slug:assignment_id>/skip/", repeating.skip, name="skip"),
    path("assignments/<slug:assignment_id>/put-back/", repeating.put_back, name="put_back"),
    path("assignments/<slug:assignment_id>/stop/", repeating.stop, name="stop"),
    path("practise/<slug:assignment_id>/", playing.start, name="start"),
    path("practise/<slug:assignment_id>/choose/", playing.choose, name="choose"),
    path("practise/<slug:assignment_id>/done/", playing.celebrate, name="celebrate"),
]
