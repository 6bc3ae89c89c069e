// Controls that take a choice, a text or a file.

import { useRef, useState } from "preact/hooks";
import { sayError, t } from "../base/i18n.js";
import { CHOICES, changeSettings, settings } from "../base/settings.js";
import { notifyOnce } from "./notices.js";
import { Button } from "./widgets.jsx";

/** @import {Children} from "../base/types.js" */

/**
 * Radio buttons.
 * @param {{legend: string, values: string[], value?: string, label: (value: string) => Children,
 *   choose: (value: string) => unknown, allows?: (value: string) => boolean, look?: string}} props
 */
export const Radios = ({ legend, values, value, label, choose, allows, look = "segments" }) => (
  <fieldset class={`radios ${look}`}>
    <legend>{legend}</legend>
    <div>
      {values.map((one) => (
        <label key={one}>
          <input
            type="radio"
            name={legend}
            checked={one === value}
            disabled={allows && !allows(one)}
            onChange={() => choose(one)}
          />
          <span>{label(one)}</span>
        </label>
      ))}
    </div>
  </fieldset>
);

/** @param {Record<string, unknown>} changed */
export function remember(changed) {
  if (!changeSettings(changed)) notifyOnce(t("storage.settings"));
}

/** Radio buttons for a setting. @param {{name: string, label?: (value: string) => Children, look?: string}} props */
export const Choice = ({ name, label = (value) => t(`${name}.${value}`), look }) => (
  <Radios
    legend={t(`setting.${name}`)}
    values={CHOICES[name] ?? []}
    value={String(settings[name])}
    choose={(value) => remember({ [name]: value })}
    {...{ label, look }}
  />
);

/** A checkbox for a setting. @param {{name: string, label?: string, disabled?: boolean}} props */
export function Toggle({ name, label = t(`setting.${name}`), disabled }) {
  const checked = Boolean(settings[name]) && !disabled;
  return (
    <label class="toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        {...{ checked, disabled }}
        onChange={() => remember({ [name]: !checked })}
      />
    </label>
  );
}

/** @param {{label: string, name: string} & Record<string, unknown>} props */
export const Field = ({ label, ...input }) => (
  <label class="text-field">
    {label}
    <input type="text" required dir="auto" autocomplete="off" {...input} />
  </label>
);

/** It is sent once at a time, and says why it was refused.
 * @param {{action: string, submit: (fields: Record<string, string>) => Promise<unknown>, children?: Children}} props
 */
export function Form({ action, submit, children }) {
  const [trouble, setTrouble] = useState("");
  const busy = useRef(false);
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const fields = [...new FormData(event.currentTarget)].map(([name, text]) => [name, `${text}`]);
    setTrouble(await submit(Object.fromEntries(fields)).then(() => "", sayError));
    busy.current = false;
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      {trouble && <p role="alert">{trouble}</p>}
      <Button look="gold" type="submit">
        {action}
      </Button>
    </form>
  );
}

/** A button that opens the file picker. @param {{label: string, use: (file: File) => unknown}} props */
export function FilePicker({ label, use }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onChange({ currentTarget }) {
    if (currentTarget.files?.[0]) await use(currentTarget.files[0]);
    currentTarget.value = "";
  }
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input type="file" hidden ref={input} onChange={onChange} />
    </>
  );
}

/** A line that says how a task went, and a way to run one.
 * @returns {[Children, (task: () => Promise<string>) => Promise<void>]}
 */
export function useReport() {
  const [text, setText] = useState("");
  /** @param {() => Promise<string>} task */
  async function report(task) {
    setText(t("working"));
    setText(await task().catch(sayError));
  }
  return [<p role="status">{text}</p>, report];
}
