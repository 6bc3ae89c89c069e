// ?play=…

import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { addSave, amendSave, loadSave } from "../../data/saves/saves.js";
import { go, HOME } from "../../ui/router.js";
import { Loading } from "../shared/loading.jsx";
import { Game } from "./game.js";
import { GameTable } from "./game-table.jsx";
import { LocalTransport } from "./local-transport.js";
import { saveFor } from "./open.js";

/** @import {Route} from "../../base/types.js" */
/** @import {Update} from "./transport.js" */

/** @param {Route} route */
export async function playScreen(route) {
  const found = await saveFor(route.params);
  if (route.signal.aborted) return;
  if (!found) return go(HOME, { replace: true });
  // Stored before it is shown: seeing the daily's deal is what uses up the ranked attempt.
  const stored = (await loadSave(found.id)) ?? (await addSave(found));
  const { challenge, inside } = history.state ?? {};
  const save = (challenge && (await amendSave(stored.id, { challenge }))) || stored;
  if (route.signal.aborted) return;
  history.replaceState({ inside, save: save.id }, "");
  const game = new Game(route, new LocalTransport(save, route.signal));
  return function Play() {
    const update = game.update.value;
    const [damaged, setDamaged] = useState(/** @type {Update | null} */ (null));
    const [, recover] = useErrorBoundary((error) =>
      update?.stored ? setDamaged(update) : route.fail(error),
    );
    useLayoutEffect(recover, [update]);
    return update && update !== damaged ? <GameTable game={game} update={update} /> : <Loading />;
  };
}
