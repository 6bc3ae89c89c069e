import { siteUrl } from "../base/assets.js";
import { findOpponent } from "../base/opponents.js";
import { Emblem } from "./emblems.jsx";
import { Back, Card } from "./face.jsx";

/** @param {{of?: string}} props `of` is an opponent or a person's portrait */
export function Portrait({ of = "" }) {
  const file = ASSETS.portraits[findOpponent(of)?.id ?? of] ?? ASSETS.portraits.player;
  return <img class="portrait" src={siteUrl(file)} alt="" draggable={false} />;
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
