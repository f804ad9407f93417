from django.urls import path

from practice.web.together import lobby, one_device, teachers, waiting

app_name = "together"
urlpatterns = [
    path("together/", lobby.lobby, name="lobby"),
    path("together/open/", lobby.open_table, name="open"),
    path("together/here/", one_device.faces, name="faces"),
    path("together/here/game/", one_device.game, name="game"),
    path("together/here/start/", one_device.start, name="start_here"),
    path("together/here/<slug:membership_id>/", one_device.pictures, name="pictures"),
    path("together/again/<slug:play_id>/", waiting.again, name="again"),
    path("together/<slug:table_id>/", waiting.table_page, name="table"),
    path("together/<slug:table_id>/sit/", waiting.sit, name="sit"),
    path("together/<slug:table_id>/leave/", waiting.leave, name="leave"),
    path("together/<slug:table_id>/start/", waiting.start, name="start"),
    path("classes/<slug:class_id>/tables/", teachers.tables, name="class_tables"),
    path("classes/<slug:class_id>/tables/switch/", teachers.switch, name="switch"),
    path("classes/<slug:class_id>/tables/seat/", teachers.seat, name="seat_class"),
    path("classes/<slug:class_id>/tables/clear/", teachers.clear, name="clear"),
]
