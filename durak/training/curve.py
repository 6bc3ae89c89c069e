"""The learning curve as a picture."""

_LINES = {"greedy": "#1f7a55", "hoarder": "#b7791f", "careless": "#a3322b", "past": "#4a5fa5"}


def draw_curve(curve: list[dict[str, float]]) -> str:
    total = curve[-1]["games"]

    def height(score: float) -> float:
        return round(280 - (max(40, score) - 40) * 4.4, 1)

    parts = ['<rect width="640" height="320" fill="white"/>']
    for score in range(40, 101, 10):
        parts.append(f'<path d="M50 {height(score)}H550" stroke="#ddd"/>')
        parts.append(f'<text x="10" y="{height(score) + 4}">{score}%</text>')
    for index, (name, colour) in enumerate(_LINES.items()):
        points = " ".join(
            f"{50 + 500 * row['games'] / total:.1f},{height(row[name])}" for row in curve
        )
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}"/>')
        parts.append(f'<text x="560" y="{30 + 18 * index}" fill="{colour}">{name}</text>')
    caption = f"Score against the league while exploring, over {total:,.0f} games"
    parts.append(f'<text x="50" y="305">{caption}</text>')
    size = 'viewBox="0 0 640 320" font-family="sans-serif" font-size="12"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>\n'
