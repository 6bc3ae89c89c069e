import { encode } from "uqr";
import { sharedUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { copy } from "../../ui/files.jsx";
import { Button, Panel } from "../../ui/widgets.jsx";

/** @import {Children, Route} from "../../base/types.js" */

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((line, y) =>
    line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("friends.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** @param {{url: string}} props */
export const LinkToSend = ({ url }) => (
  <>
    <div class="invite">
      <QrCode text={url} />
      <div class="stack">
        <p class="share-text">{url}</p>
        <div class="row">
          {"share" in navigator && (
            <Button onClick={() => navigator.share({ url }).catch(() => {})}>
              {t("friends.send")}
            </Button>
          )}
          <Button onClick={() => copy(url)}>{t("friends.copy")}</Button>
        </div>
      </div>
    </div>
    {THIS_MACHINE.test(new URL(url).hostname) && <p class="aside">{t("friends.local")}</p>}
  </>
);

/** The link to a table or a circle. @param {{address: string, children?: Children}} props */
export const Invite = ({ address, children }) => (
  <Panel title={t("friends.invite")}>
    <LinkToSend url={sharedUrl(address)} />
    {children}
  </Panel>
);

/** A link in a message often comes with a full stop or a bracket after it. @param {Route} route @param {string} name */
export const codeIn = ({ params }, name) =>
  /[0-9a-z]*/.exec(params.get(name)?.trim().toLowerCase() ?? "")?.[0] ?? "";
