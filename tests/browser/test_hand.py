"""Where a finger lands, it gets the card that it sees."""

import pytest

from tests.browser.driving import Fingers, centre, save_of
from tests.browser.positions import CROWDED, hands_of_every_size

SIZES = (320, 568), (360, 640), (568, 320), (1280, 800)
STILL = {"reduced_motion": "reduce"}

# What lies under a point can change only at the edge of a card, so points just inside and just
# outside every edge stand for them all. The card that is seen there is the last one painted.
POINTS = """(margin) => {
  const faces = [...document.querySelectorAll(".held")].map((held) => {
    const style = getComputedStyle(held.firstElementChild);
    const [a, b, radius] = [style.width, style.height, style.borderRadius].map(parseFloat);
    const { x, y } = held.getBoundingClientRect();
    const place = new DOMMatrix().translate(x + a / 2, y + b / 2)
      .multiply(new DOMMatrix(style.transform));
    return { card: held.dataset.card, place, back: place.inverse(), a: a / 2, b: b / 2, radius };
  });
  // How far inside a card the middle of a pixel is.
  const depth = ({ back, a, b, radius }, point) => {
    const { x, y } = back.transformPoint({ x: point.x + 0.5, y: point.y + 0.5 });
    const [dx, dy] = [Math.abs(x) - a + radius, Math.abs(y) - b + radius];
    return radius - Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
  };
  const around = (half) =>
    [-half - margin - 1, -half + margin + 1, -half / 2, 0, half - margin - 1];
  return faces.flatMap(({ place, a, b }) => around(a).flatMap((x) => around(b).flatMap((y) => {
    const exact = place.transformPoint({ x, y });
    const point = { x: Math.round(exact.x), y: Math.round(exact.y) };
    const seen = faces.findLast((face) => depth(face, point) > -margin);
    return seen && depth(seen, point) >= margin ? [{ ...point, card: seen.card }] : [];
  })));
}"""
FAULTS = f"""() => {{
  const points = ({POINTS})(1.5);
  const faults = points
    .filter(({{ x, y, card }}) =>
      document.elementFromPoint(x, y)?.closest(".held")?.dataset.card !== card)
    .map(({{ x, y, card }}) => `${{card}} at ${{x}}, ${{y}}`);
  for (const {{ dataset }} of document.querySelectorAll(".held")) {{
    const seen = points.some(({{ card }}) => card === dataset.card);
    if (!seen) faults.push(`${{dataset.card}} unseen`);
  }}
  for (const part of document.querySelectorAll(".held > *, button:not([hidden]), .status")) {{
    const {{ top, left, right, bottom }} = part.getBoundingClientRect();
    const within = Math.min(top, left, innerWidth - right, innerHeight - bottom) > -1;
    if (!within) faults.push(`${{part.className}} out of view`);
  }}
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults.slice(0, 3);
}}"""


@pytest.mark.parametrize(
    ("text_size", "sizes"), [("100", SIZES), ("150", SIZES[1:2]), ("200", SIZES[:3])]
)
def test_every_visible_point_of_a_card_is_its_own_and_all_is_in_view(visit, text_size, sizes):
    player, faults = visit(**STILL), {}
    records = {**hands_of_every_size(), "crowded": CROWDED}
    saves = [save_of(record, name=str(name)) for name, record in records.items()]
    player.store(*saves, textSize=text_size)
    player.open()
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        for save in saves:
            player.jump("?play=match", save["id"])
            assert len(player.cards("hand")) == len(save["screen"]["hand"])
            if found := player.page.evaluate(FAULTS):
                faults[width, save["id"]] = found
    assert faults == {}


def test_a_broad_finger_is_not_drawn_to_a_neighbouring_card(visit):
    player = visit(size=(568, 320), **STILL)
    player.resume(hands_of_every_size()[22])
    points, fingers = player.page.evaluate(POINTS, 3)[::4], Fingers(player)
    player.page.evaluate("""() => {
      window.pressed = [];
      const note = (event) => {
        event.stopPropagation();
        pressed[pressed.length - 1] = event.target.closest(".held")?.dataset.card;
      };
      addEventListener("pointerdown", () => pressed.push(null), true);
      addEventListener("click", note, true);
    }""")
    for point in points:
        fingers.tap((point["x"], point["y"]))
    player.page.screenshot()  # a frame, by when the last tap has become a click
    landed = list(zip(points, player.page.evaluate("pressed"), strict=True))
    assert [(point, card) for point, card in landed if card not in (point["card"], None)] == []
    assert sum(card is None for _, card in landed) < len(points) / 20


def test_where_the_page_must_scroll_a_swipe_on_the_hand_plays_nothing(visit):
    player = visit(size=(320, 400), **STILL)
    player.resume(CROWDED, textSize="150")
    before, fingers = player.moves(), Fingers(player)
    x, y = centre(player.page.locator("[data-legal]").first)
    fingers.slide((x, y), (x, centre(player.page.locator(".field"))[1]))
    fingers.send("End")
    player.page.wait_for_function("scrollY > 0")
    assert (player.wait(), player.moves()) == ("your-turn", before)
