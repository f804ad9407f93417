KEY = "check"
