HUNT, PHOTOS = "hunt", "photos"  # the keys of its two activities: without sums, and with them
