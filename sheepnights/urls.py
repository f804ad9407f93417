from django.urls import include, path

urlpatterns = [path("", include("practice.web.urls"))]

handler400 = "sheepnights.error_pages.bad_request"
handler403 = "sheepnights.error_pages.forbidden"
handler404 = "sheepnights.error_pages.not_found"
handler500 = "sheepnights.error_pages.server_error"
