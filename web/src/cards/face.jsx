// Drawing a card. The index is large and stays within the left third, which a hand leaves in view.

import { siteUrl } from "../base/assets.js";
import { cardLabel, cardName, rankLabel } from "../base/i18n.js";
import { SUIT_PATHS } from "./shapes.js";

/** @param {number} x @param {number[]} heights */
const column = (x, heights) => heights.map((y) => [x, y]);
/** @param {number[]} heights */
const columns = (heights) => [...column(-11.5, heights), ...column(11.5, heights)];

/** Where the pips go, from the card's centre. @type {Record<string, number[][]>} */
const PIPS = {
  2: column(0, [-42, 42]),
  3: column(0, [-42, 0, 42]),
  4: columns([-42, 42]),
  5: [...columns([-42, 42]), [0, 0]],
  6: columns([-42, 0, 42]),
  7: [...columns([-42, 0, 42]), [0, -21]],
  8: [...columns([-42, 0, 42]), [0, -21], [0, 21]],
  9: [...columns([-48, -17, 17, 48]), [0, 0]],
  T: [...columns([-48, -16, 16, 48]), [0, -32], [0, 32]],
};
const FRAME = { x: -39, y: -62, width: 78, height: 124 };

/** @param {string} card @param {number} x @param {number} y @param {number} size */
function pip(card, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${(y > 0 ? -size : size) / 100})`;
  return <path d={SUIT_PATHS[card.charAt(1)]} transform={transform} />;
}

/** @param {{card: string}} props */
function Drawing({ card }) {
  const [rank, court] = [card.charAt(0), ASSETS.courts[card]];
  return (
    // A messenger's browser can darken a page that says no. It spares pale shapes and dark
    // gradients, so the paper is the one, and each ink in index.html the other.
    <svg viewBox="-50 -70 100 140" fill={`url(#ink-${card[1]}) currentColor`} aria-hidden="true">
      <rect x={-50} y={-70} width={100} height={140} rx={7} class="paper" />
      {court && <image {...FRAME} href={siteUrl(court)} preserveAspectRatio="none" />}
      {court && <rect {...FRAME} rx={3} class="frame" />}
      {rank === "A" && [<circle r={27} class="wreath" />, pip(card, 0, -1, 36)]}
      {PIPS[rank]?.map(([x = 0, y = 0]) => pip(card, x, y, 16.5))}
      {[0, 180].map((angle) => (
        <g transform={`rotate(${angle})`}>
          {court && <rect x={-47} y={-67} width={27} height={54} rx={6} class="paper" />}
          <g transform="translate(-34.5 -42)">
            <path {...ASSETS.indices[rankLabel(card)]} />
          </g>
          {pip(card, -34.5, -27, 20)}
        </g>
      ))}
    </svg>
  );
}

/** @param {{card: string} & Record<string, unknown>} props */
export const Card = ({ card, ...attributes }) => (
  <span class={`card suit-${card[1]}`} {...attributes}>
    <Drawing card={card} />
  </span>
);

/** A card that a screen reader names. @type {typeof Card} */
export const NamedCard = (props) => (
  <Card role="img" aria-label={cardName(props.card)} {...props} />
);

/** A card as a few letters, where there is no room for its face. @param {{card: string}} props */
export const Chip = ({ card }) => (
  <span class={`chip suit-${card[1]}`} role="img" aria-label={cardName(card)}>
    {cardLabel(card)}
  </span>
);

/** @param {{style?: Record<string, string | number>}} props */
export const Back = ({ style }) => <span class="card back" style={style} />;

/** Side by side, in full. @param {{cards: string[]}} props */
export const Spread = ({ cards }) => (
  <span class="spread">
    {cards.map((card) => (
      <NamedCard key={card} card={card} />
    ))}
  </span>
);

/** As they lie on the table, each defence on its attack. @param {{pairs: string[][]}} props */
export const Example = ({ pairs }) => (
  <div class="example">
    {pairs.map((pair) => (
      <div class="pair">
        {pair.map((card) => (
          <NamedCard card={card} />
        ))}
      </div>
    ))}
  </div>
);

/** @param {{suit: string}} props */
export const SuitSign = ({ suit }) => (
  <svg class={`sign suit-${suit}`} viewBox="-55 -55 110 110" aria-hidden="true">
    <path d={SUIT_PATHS[suit]} />
  </svg>
);

/** @type {HTMLImageElement[]} */
const courts = [];

/** All of them, so that the ones fetched say nothing about the hidden cards. */
export function preloadCourts() {
  for (const path of Object.values(ASSETS.courts))
    courts.push(Object.assign(new Image(), { src: siteUrl(path) }));
}
