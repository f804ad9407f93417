from practice.games.echt_schaf import Photo


def photos(text):
    return tuple(map(Photo.parse, text.split()))


FAULTLESS = photos("""
    shaun:red timmy:green mama:blue shirley:yellow shaun:green timmy:blue mama:yellow shirley:red
    shaun:blue timmy:yellow mama:red shirley:green shaun:yellow timmy:red mama:green shirley:blue
""")
# Rows of 3, 6, 3 and 5, broken by the same sheep, the same colour, and both.
WITH_MISTAKES = photos("""
    timmy:red shaun:blue shirley:green
    shirley:yellow mama:blue timmy:green shaun:red mama:yellow shirley:blue
    timmy:blue shaun:yellow mama:red
    mama:red shaun:green timmy:yellow shirley:red mama:green
""")
