KEY = "counting"
