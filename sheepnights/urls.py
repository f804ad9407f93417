from django.urls import include, path

urlpatterns = [path("", include("practice.web.urls"))]
