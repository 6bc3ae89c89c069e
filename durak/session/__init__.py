"""What the page talks to: a JSON command in, a JSON answer out, and nothing kept between."""
