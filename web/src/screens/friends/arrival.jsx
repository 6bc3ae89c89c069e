// A table's link, opened by someone who has no seat at it.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { sayError, t } from "../../base/i18n.js";
import { sleep } from "../../base/sleep.js";
import { recall, remember } from "../../base/tab.js";
import { query } from "../../data/matches/links.js";
import { guest, noteSeated, signIn } from "../../data/player/guest.js";
import { useJob } from "../../ui/follow.js";
import { Form } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Button, Folded, Panel } from "../../ui/widgets.jsx";
import { NameField } from "../shared/nickname.jsx";
import { Guest, namesIn, rulesLabel } from "./company.jsx";
import { CodeForm } from "./moving.jsx";
import { isRefusal, request } from "./requests.js";

/** @import {Route, TableInvitation} from "../../base/types.js" */

const POLLING = 2_000;

/** @param {string} id @param {string} name */
export const takeSeat = (id, name) =>
  request("POST /tables/{table}/seats", { path: { table: id }, body: signIn(name) });

/** @param {string} id @param {string} name */
async function sit(id, name) {
  await takeSeat(id, name);
  noteSeated(id, name);
  await go(query({ table: id }), { replace: true });
}

/** During a game, the name is taken now and the seat as soon as the game ends. @param {{id: string, refusal: TableInvitation["refusal"]}} props */
function SittingDown({ id, refusal }) {
  const [queued, setQueued] = useState(String(recall(`queued.${id}`) ?? ""));
  remember(`queued.${id}`, refusal ? queued : null); // phones reload a waiting page by themselves
  const [trouble, setTrouble] = useState("");
  /** @param {unknown} error */
  function giveUp(error) {
    setQueued("");
    setTrouble(sayError(error));
  }
  useJob(() => queued && !refusal && sit(id, queued).catch(giveUp), [queued, refusal]);
  if (refusal === "full") return <p role="status">{t("friends.error.full")}</p>;
  if (queued) return <p role="status">{t("friends.queued")}</p>;
  /** @param {Record<string, string>} fields */
  const submit = async ({ name = "" }) => (refusal ? setQueued(name) : sit(id, name));
  const form = (
    <Form action={t(refusal ? "friends.queue" : "friends.sit")} submit={submit}>
      <NameField name={guest().name} />
      {trouble && <p role="alert">{trouble}</p>}
    </Form>
  );
  if (!refusal) return form;
  return [
    <p role="status">{t("friends.error.begun")}</p>,
    <Folded title={t("friends.next_game")}>{form}</Folded>,
  ];
}

/** Asking again and again also tells the table that someone is on the way. @param {Route} route @param {string} id @param {string} [news] why there is no seat */
export async function arrivalScreen(route, id, news) {
  const ask = () => request("GET /tables/{table}/invitation", { path: { table: id } });
  const invitation = signal(await ask());
  async function keepUp() {
    for (await sleep(POLLING); !route.signal.aborted; await sleep(POLLING)) {
      const answer = await ask().catch((error) => void (isRefusal(error) && route.fail(error)));
      if (answer) invitation.value = answer;
    }
  }
  keepUp();
  return function Arrival() {
    const table = invitation.value;
    return (
      <Page title={t("friends")}>
        {news && <p role="alert">{news}</p>}
        <Panel title={t("friends.invited", { name: namesIn(table, [table.opener]) })}>
          <p>
            {rulesLabel(table)}{" "}
            <Button look="plain" href="?view=rules">
              {t("rules")}
            </Button>
          </p>
          <ol class="guests compact">
            {table.people.map((person) => person && <Guest person={person} level="" notes={[]} />)}
          </ol>
          <SittingDown id={id} refusal={table.refusal} />
        </Panel>
        <Panel>
          <Folded title={t("friends.claim_title")} open={Boolean(table.refusal)}>
            <CodeForm id={id} />
          </Folded>
        </Panel>
      </Page>
    );
  };
}
