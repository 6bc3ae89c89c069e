import { siteUrl } from "../base/assets.js";
import { findOpponent } from "../base/opponents.js";
import { Emblem } from "./emblems.jsx";
import { Back, Card } from "./face.jsx";

/**
 * @param {{of?: string, name?: string}} props
 *   `of` is an opponent or a portrait. A person who has neither gets an initial.
 */
export function Portrait({ of = "", name = "" }) {
  const file = ASSETS.portraits[findOpponent(of)?.id ?? of];
  if (file) return <img class="portrait" src={siteUrl(file)} alt="" draggable={false} />;
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  const initial = letters[0]?.toUpperCase();
  return (
    <span class="portrait" data-initial={initial} aria-hidden="true" style={{ "--hue": hue }} />
  );
}

/** The game's picture: a fan of cards, with the durak in the middle. */
export const Hero = () => (
  <div class="hero">
    <Back />
    <Card card="6H" />
    <span class="card fool">
      <span class="face">
        <Portrait of="wolf" />
        <Emblem outcome="lost" />
      </span>
    </span>
    <Card card="AH" />
    <Back />
  </div>
);
