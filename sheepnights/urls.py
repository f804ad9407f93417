from practice.web import urls

urlpatterns = urls.urlpatterns  # `include` would be one more step in finding every move's view

handler400 = "sheepnights.error_pages.bad_request"
handler403 = "sheepnights.error_pages.forbidden"
handler404 = "sheepnights.error_pages.not_found"
handler500 = "sheepnights.error_pages.server_error"
