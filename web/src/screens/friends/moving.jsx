// Taking a seat to another browser, by a private link or a code.

import { sharedUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { query } from "../../data/matches/links.js";
import { guestKey, noteTable } from "../../data/player/guest.js";
import { openDialog } from "../../ui/dialog.jsx";
import { Field, Form } from "../../ui/forms.jsx";
import { orNotify } from "../../ui/notices.js";
import { go } from "../../ui/router.js";
import { Button } from "../../ui/widgets.jsx";
import { LinkToSend } from "./invite.jsx";
import { request } from "./requests.js";

/** @import {Connection} from "./connection.js" */

/** @param {Connection} connection */
async function offerSeat({ id, key }) {
  const path = { table: id };
  const { code, seconds } = await request("POST /tables/{table}/seats/code", { path, key });
  openDialog(t("friends.move_seat"), () => (
    <>
      <p>{t("friends.move_text")}</p>
      <p class="seat-code">{code.replace(/^\d{4}/, "$& ")}</p>
      <p>{t("friends.move_link")}</p>
      <LinkToSend url={`${sharedUrl(query(path))}#seat=${code}`} />
      <p class="aside">{t("friends.move_private", { minutes: seconds / 60 })}</p>
    </>
  ));
}

/** @param {{connection: Connection, before?: () => unknown}} props */
export const MoveSeat = ({ connection, before }) => (
  <Button onClick={() => [before?.(), orNotify(offerSeat(connection))]}>
    {t("friends.move_seat")}
  </Button>
);

/** @param {string} id @param {string} code */
export async function claimSeat(id, code) {
  const body = { player: guestKey(), code };
  await request("POST /tables/{table}/seats/claim", { path: { table: id }, body });
  noteTable(id, {});
}

/** @param {{id: string}} props */
export function CodeForm({ id }) {
  /** @param {Record<string, string>} fields */
  async function submit({ code = "" }) {
    await claimSeat(id, code);
    await go(query({ table: id }), { replace: true });
  }
  return (
    <Form action={t("friends.claim")} submit={submit}>
      <p class="aside">{t("friends.claim_text")}</p>
      <Field label={t("friends.code")} name="code" inputMode="numeric" />
    </Form>
  );
}
