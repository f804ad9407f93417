from django.urls import include, path

urlpatterns = [path("", include("practice.web.urls"))]

handler400 = "sheepnights.errors.bad_request"
handler403 = "sheepnights.errors.forbidden"
handler404 = "sheepnights.errors.not_found"
handler500 = "sheepnights.errors.server_error"
