KEY = "sheepless"
