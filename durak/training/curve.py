"""The learning curve as a picture."""

from collections.abc import Sequence

WIDTH, HEIGHT, MARGIN = 640, 320, 48
LINES = {"greedy": "#b0222a", "thrifty": "#17604a"}
TOP = 1.2


def draw_curve(curve: Sequence[dict[str, float]]) -> str:
    def place(games: float, share: float) -> tuple[float, float]:
        x = MARGIN + (WIDTH - 2 * MARGIN) * games / curve[-1]["games"]
        return round(x, 1), round(
            HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * min(share, TOP) / TOP, 1
        )

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>']
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = place(0, share)[1]
        parts.append(f'<path d="M{MARGIN} {y}H{WIDTH - MARGIN}" stroke="#ddd"/>')
        parts.append(f'<text x="8" y="{y + 4}">{share}</text>')
    for row, (name, colour) in enumerate(LINES.items()):
        points = (place(point["games"], point[name]) for point in curve if name in point)
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(f'<text x="{WIDTH - 130}" y="{24 + 16 * row}" fill="{colour}">{name}</text>')
    parts.append(f'<text x="{MARGIN}" y="24">Durak, as a share of what chance gives</text>')
    games = f"{curve[-1]['games']:,.0f} games"
    parts.append(f'<text x="{WIDTH - MARGIN}" y="{HEIGHT - 24}" text-anchor="end">{games}</text>')
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{"".join(parts)}</svg>\n'
