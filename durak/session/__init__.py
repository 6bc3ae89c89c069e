"""The page's one door to Python: a JSON command in, a JSON answer out, nothing kept between."""
