// The controls and boxes that every screen is made of.

import { t } from "../base/i18n.js";
import { Icon } from "./icons.jsx";

/** @import {Children} from "../base/types.js" */

/** @typedef {{href?: string, onClick?: (event: MouseEvent) => unknown, children?: Children} & Record<string, unknown>} Control */

/** For a `data-` attribute that is either there or not. @param {unknown} holds */
export const flag = (holds) => (holds ? "" : undefined);

/** A link if it has an `href`, and otherwise a button. @param {Control} props */
export const Pressable = (props) =>
  props.href ? <a {...props} /> : <button type="button" {...props} />;

/** @param {Control & {look?: string}} props `look` is "gold", "plain" or "danger" */
export const Button = ({ look = "", ...rest }) => <Pressable class={`button ${look}`} {...rest} />;

/** `off` is not `disabled`, which would drop the focus. @param {Control & {icon: string, label: string, off?: boolean}} props */
export const IconButton = ({ icon, label, off, onClick, ...rest }) => (
  <Pressable
    class="round"
    aria-label={label}
    title={label}
    aria-disabled={off}
    onClick={off ? undefined : onClick}
    {...rest}
  >
    <Icon name={icon} />
  </Pressable>
);

/** A large control, with a picture and a line about it. @param {Control & {title: string, look?: string, icon?: string, picture?: Children}} props */
export const Tile = ({ title, look = "", icon, picture, children, ...rest }) => (
  <Pressable class={`tile ${look}`} {...rest}>
    {icon ? <Icon name={icon} /> : picture}
    <span>
      <b>{title}</b> {children && <small>{children}</small>}
    </span>
  </Pressable>
);

/** @param {{title?: string, id?: string, children?: Children}} props */
export const Panel = ({ title, id, children }) => (
  <section class="panel" id={id}>
    {title && <h2>{title}</h2>}
    {children}
  </section>
);

/** @param {{title: Children, open?: boolean, children?: Children}} props */
export const Folded = ({ title, open, children }) => (
  <details class="folded" open={open || undefined}>
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);

/** @param {{of: [label: string, value: Children, attributes?: object][]}} props */
export const Figures = ({ of }) => (
  <dl class="figures">
    {of.map(([label, value, attributes]) => (
      <div key={label}>
        <dt>{t(label)}</dt>
        <dd {...attributes}>{value}</dd>
      </div>
    ))}
  </dl>
);

/** @param {{head?: Children[], rows: Children[][], foot?: Children[], named?: number, current?: number, look?: string}} props
 *   `named` is the column that names each row, and `current` the player's own row
 */
export function Grid({ head, rows, foot, named = 0, current, look }) {
  /** @param {Children[]} cells @param {number} [at] */
  const line = (cells, at = -2) => (
    <tr aria-current={at === current || undefined}>
      {cells.map((cell, column) =>
        column === named ? <th scope="row">{cell}</th> : <td>{cell}</td>,
      )}
    </tr>
  );
  const titles = head?.map((title) => (title ? <th scope="col">{title}</th> : <td />));
  return (
    <table class={look}>
      {head && (
        <thead>
          <tr>{titles}</tr>
        </thead>
      )}
      <tbody>{rows.map(line)}</tbody>
      {foot && <tfoot>{line(foot)}</tfoot>}
    </table>
  );
}

/** A heading between two arrows. @param {{title: string, labels: string, can: (way: number) => boolean, step: (way: number) => unknown}} props */
export const Stepper = ({ title, labels, can, step }) => (
  <div class="stepper">
    <IconButton
      icon="back"
      label={t(`${labels}.earlier`)}
      off={!can(-1)}
      onClick={() => step(-1)}
    />
    <h2 aria-live="polite">{title}</h2>
    <IconButton icon="forward" label={t(`${labels}.later`)} off={!can(1)} onClick={() => step(1)} />
  </div>
);
