# It signs the stored sessions, so it may never change.
SECRET_KEY = "only for making a release's database"
