// The controls that set up a position or a deal.

import { RULE_NAMES } from "../../../generated/constants.js";
import { t } from "../../base/i18n.js";
import { Chip } from "../../cards/face.jsx";
import { tableTags } from "../../data/matches/labels.js";
import { Radios } from "../../ui/forms.jsx";
import { Button, Folded } from "../../ui/widgets.jsx";
import { PILES, packSize } from "./draft.js";
import { Pack } from "./pack.jsx";

/** @import {Children} from "../../base/types.js" */
/** @import {Draft, Pile} from "./draft.js" */

const MOST_CHIPS = 6;
const RULES = /** @type {const} */ (["transfer", "first_bout_five", "no_swap", "no_draws"]);

/**
 * The piles, and the pack from which the chosen one is filled.
 * @param {{draft: Draft, piles: readonly Pile[], pile: Pile, choose: (pile: Pile) => unknown, pick: (card: string) => unknown}} props
 */
export function PilePicker({ draft, piles, pile, choose, pick }) {
  const nameOf = (/** @type {string} */ one) => t(`analysis.pile.${one}`);
  /** @param {string} one */
  function contents(one) {
    const cards = draft[/** @type {Pile} */ (one)];
    const chips = cards.map((card) => <Chip key={card} card={card} />);
    return (
      <>
        {nameOf(one)}
        <span class="chips">
          {cards.length > MOST_CHIPS ? t("seat.cards", { count: cards.length }) : chips}
        </span>
      </>
    );
  }
  /** @param {string} card */
  function placeOf(card) {
    const place = PILES.find((one) => one !== pile && draft[one].includes(card));
    return place && nameOf(place);
  }
  return (
    <>
      <Radios
        look="piles"
        legend={t("analysis.piles")}
        values={[...piles]}
        value={pile}
        label={contents}
        choose={(one) => choose(/** @type {Pile} */ (one))}
      />
      <Pack
        label={nameOf(pile)}
        size={packSize(draft)}
        chosen={draft[pile]}
        {...{ pick, placeOf }}
      />
    </>
  );
}

/** @param {{label: string, value: number, most: number, choose: (value: number) => unknown}} props */
export const Count = ({ label, value, most, choose }) => (
  <label class="count-field">
    {label}
    <select value={value} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
      {Array.from({ length: most + 1 }, (_, count) => (
        <option value={count}>{count}</option>
      ))}
    </select>
  </label>
);

/** @param {{label: string, checked: boolean, onChange: () => unknown}} props */
export const Check = ({ label, ...input }) => (
  <label class="toggle">
    <span>{label}</span>
    <input type="checkbox" {...input} />
  </label>
);

/** @param {{rules: Draft["rules"], choose: (rules: Draft["rules"]) => unknown}} props */
export function HouseRules({ rules, choose }) {
  const checks = RULES.flatMap((name) =>
    Object.entries(RULE_NAMES[name]).map(([key, value]) => {
      const checked = rules[key] === value;
      const onChange = () => choose({ ...rules, [key]: checked !== value });
      return <Check label={t(`house.${name}`)} {...{ checked, onChange }} />;
    }),
  );
  const title = [t("house"), ": ", <b>{tableTags(rules).join(", ") || t("tag.classic")}</b>];
  return <Folded title={title}>{checks}</Folded>;
}

/** What ends a set-up, with why it was last refused. @param {{label: string, trouble: string, onClick: () => unknown, children?: Children}} props */
export const Submit = ({ label, trouble, onClick, children }) => (
  <div class="row sticky">
    {trouble && <p role="alert">{trouble}</p>}
    {children}
    <Button look="gold" onClick={onClick}>
      {label}
    </Button>
  </div>
);
