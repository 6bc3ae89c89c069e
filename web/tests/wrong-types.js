// Never run. The type check fails if it accepts any of these mistakes.
import { ask } from "../src/data/python/client.js";
import { call } from "../src/data/server/server.js";

/**
 * @param {import("../src/base/types.js").GameRecord} record
 * @param {import("../src/screens/friends/connection.js").Connection} connection
 */
export async function mistakes(record, connection) {
  // @ts-expect-error: there is no such command
  ask({ do: "fly" });
  // @ts-expect-error: the move is missing
  ask({ do: "move", record });
  // @ts-expect-error: the field is another command's
  ask({ do: "show", record, move: "7C" });
  // @ts-expect-error: a game is a number
  ask({ do: "frames", record, game: "1" });
  // @ts-expect-error: the field is another reply's
  (await ask({ do: "frames", record, game: 1 })).screen;
  // @ts-expect-error: there is no such route
  call("PUT /health", {});
  // @ts-expect-error: the path has a blank
  call("GET /me/{day}", {});
  // @ts-expect-error: the name is missing
  call("POST /scores", { body: { player: "", record } });
  // @ts-expect-error: the query has no such field
  call("GET /tables/{table}", { path: { table: "" }, query: { after: 1 } });
  // @ts-expect-error: the field is another reply's
  (await call("GET /health", {})).entries;
  // @ts-expect-error: the body is another action's
  connection.send("say", { seat: 1 });
}
