// How to play.

import { t } from "../../base/i18n.js";
import { Example } from "../../cards/face.jsx";
import { Page } from "../../ui/page.jsx";
import { Button, Panel } from "../../ui/widgets.jsx";

/** Each section's pictures: cards joined by a slash are an attack and its defence. */
const SECTIONS = {
  aim: "6C 9D JS QH AC",
  bout: "7C/TC KS/6H",
  throw_in: "7C/TC 7D/JD TS",
  draw: "",
  swap: "6H AH",
  score: "",
  tips: "8C 8D 8S",
  tables: "",
  house: "",
  ladder: "",
  fair: "",
  keys: "",
  history: "JD QS KC",
};

export const rulesScreen = async () => () => (
  <Page title={t("rules")}>
    <Button look="gold" href="?play=tutorial">
      {t("guide.play")}
    </Button>
    {Object.entries(SECTIONS).map(([name, cards]) => (
      <Panel title={t(`rules.${name}`)}>
        {cards && <Example pairs={cards.split(" ").map((pair) => pair.split("/"))} />}
        {t(`rules.${name}.text`)
          .split("\n")
          .map((text) => (
            <p>{text}</p>
          ))}
      </Panel>
    ))}
  </Page>
);
