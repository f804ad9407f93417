from django.http import HttpResponse
from django.urls import include, path

urlpatterns = [path("nothing/", lambda request: HttpResponse()), path("", include("sheepnights.urls"))]
