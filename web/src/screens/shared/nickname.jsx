import { t } from "../../base/i18n.js";
import { guest } from "../../data/player/guest.js";
import { profile, rename } from "../../data/player/profile.js";
import { ask } from "../../data/python/client.js";
import { Field, Form } from "../../ui/forms.jsx";

/** Python checks the name, as the leaderboard will. @param {string} name */
export const chooseName = async (name) => rename((await ask({ do: "check_name", name })).name);

/** @param {{action: string, onNamed: () => unknown, optional?: boolean}} props */
export function NameForm({ action, onNamed, optional }) {
  /** @param {Record<string, string>} fields */
  async function submit({ name = "" }) {
    if (optional && !name.trim()) rename("");
    else await chooseName(name);
    onNamed();
  }
  return (
    <Form action={action} submit={submit}>
      <NameField name={optional ? profile().name : guest().name} optional={optional} />
    </Form>
  );
}

/** @param {{name: string, optional?: boolean}} props */
export const NameField = ({ name, optional }) => (
  <Field
    label={t("board.name")}
    name="name"
    autocomplete="nickname"
    required={!optional}
    defaultValue={name}
  />
);
