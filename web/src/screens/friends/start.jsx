// ?view=friends: opening a table, going back to one, and the player's circles.

import { useState } from "preact/hooks";
import { t, timeLabel } from "../../base/i18n.js";
import { settings } from "../../base/settings.js";
import { query } from "../../data/matches/links.js";
import { chosenTable, rulesOf } from "../../data/matches/tables.js";
import { guest, noteSeated, ownTables, signIn } from "../../data/player/guest.js";
import { confirmed } from "../../ui/dialog.jsx";
import { useFollowed } from "../../ui/follow.js";
import { Field, Form, Radios } from "../../ui/forms.jsx";
import { Page } from "../../ui/page.jsx";
import { go } from "../../ui/router.js";
import { Folded, IconButton, Panel, Tile } from "../../ui/widgets.jsx";
import { TableChooser } from "../shared/choosers.jsx";
import { NameField } from "../shared/nickname.jsx";
import { leaveTable } from "./history.js";
import { EntryForm, myCircles } from "./membership.jsx";
import { request } from "./requests.js";

function NewTable() {
  const [length, setLength] = useState("game");
  const isForTwo = settings.seats === "2";
  /** @param {Record<string, string>} fields */
  async function open({ name = "" }) {
    const body = {
      ...signIn(name),
      mode: isForTwo ? length : "game",
      rules: rulesOf(chosenTable()),
    };
    const { table } = await request("POST /tables", { body });
    noteSeated(table, name);
    await go(query({ table }));
  }
  return (
    <Panel title={t("friends.new")}>
      <p class="aside">{t("friends.text")}</p>
      <Form action={t("friends.open")} submit={open}>
        <NameField name={guest().name} />
        <TableChooser />
        {isForTwo && (
          <Radios
            legend={t("friends.length")}
            values={["game", "match"]}
            value={length}
            label={(mode) => t(`mode.${mode}`)}
            choose={setLength}
          />
        )}
      </Form>
    </Panel>
  );
}

function OwnTables() {
  const rows = ownTables().map(({ id, names, state, visited }) => {
    const title = names || t("friends.nobody");
    const label = t("circle.remove", { name: title });
    const remove = async () => (await confirmed(label, t("friends.leave_text"))) && leaveTable(id);
    return (
      <li key={id}>
        <Tile icon="friends" title={title} href={query({ table: id })}>
          {[t(`friends.state.${state}`), visited && timeLabel(visited)].filter(Boolean).join(" · ")}
        </Tile>
        <IconButton icon="close" label={label} onClick={remove} />
      </li>
    );
  });
  return (
    rows.length > 0 && (
      <Panel title={t("friends.tables")}>
        <ol class="own-tables">{rows}</ol>
      </Panel>
    )
  );
}

function Circles() {
  const circles = useFollowed(() => myCircles().catch(() => null), []);
  return (
    <Panel title={t("circle.all")}>
      <p class="aside">{t("circle.text")}</p>
      {circles === null && <p>{t("friends.error.unreachable")}</p>}
      {circles?.map(({ circle, title }) => (
        <Tile icon="board" title={title} href={query({ circle })} />
      ))}
      <Folded title={t("circle.new")}>
        <EntryForm
          action={t("circle.found")}
          send={(founder, title) => request("POST /circles", { body: { ...founder, title } })}
        >
          <Field label={t("circle.title")} name="title" />
        </EntryForm>
      </Folded>
    </Panel>
  );
}

export const friendsScreen = async () => () => (
  <Page title={t("friends")} wide>
    <OwnTables />
    <NewTable />
    <Circles />
  </Page>
);
