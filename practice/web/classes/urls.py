from django.urls import include, path

from practice.web.classes import cards, children, imports, readers, settings, views

of_a_class = [
    path("", views.detail, name="detail"),
    path("arrivals/", views.arrivals, name="arrivals"),
    path("board/", views.board, name="board"),
    path("children/", children.children, name="children"),
    path("children/add/", imports.add_children, name="add_children"),
    path("children/add/confirm/", imports.confirm, name="confirm_children"),
    path("children/move/", children.move, name="move"),
    path("children/offer/", children.offer, name="offer"),
    path("children/take-out/", children.take_out, name="take_out"),
    path("cards/", cards.cards, name="cards"),
    path("cards/replace/", cards.replace_cards, name="replace_cards"),
    path("settings/", settings.settings, name="settings"),
    path("replace-code/", settings.replace_code, name="replace_code"),
    path("archive/", settings.archive, name="archive"),
    path("restore/", settings.restore, name="restore"),
    path("move-up/", settings.move_up, name="move_up"),
    path("teachers/<slug:teaching_id>/remove/", settings.remove_teacher, name="remove_teacher"),
    path("readers/<slug:readership_id>/remove/", readers.remove, name="remove_reader"),
    path("reading/", readers.reading, name="reading"),
]
of_a_membership = [
    path("", cards.child, name="child"),
    path("unlock/", cards.unlock, name="unlock"),
    path("new-pictures/", cards.reset_pictures, name="reset_pictures"),
    path("new-card/", cards.replace_card, name="replace_card"),
    path("put-back/", children.put_back, name="put_back"),
]

app_name = "classes"
urlpatterns = [
    path("classes/", views.class_index, name="list"),
    path("classes/<slug:class_id>/", include(of_a_class)),
    path("pupils/<slug:membership_id>/", include(of_a_membership)),
]
