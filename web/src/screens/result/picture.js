// A result as a picture.

import { sharedUrl, siteUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { emblemPaths } from "../../cards/emblems.jsx";
import { isForTwo, scoreOf } from "../../data/matches/labels.js";
import { marginLabel } from "../shared/story.jsx";
import { factsOf, headingOf } from "./share-text.js";

/** @import {GameResult} from "../../base/types.js" */
/** @import {Shared} from "./share-text.js" */

const SIZE = 1080;
const [GOLD, PAPER] = ["#f0c35c", "#fffaf0"];
const INKS = { won: "#d9a030", lost: "#8a8178", drawn: "#5c8a77" };

/** @param {CanvasRenderingContext2D} pen @param {GameResult[]} results @param {boolean} margins */
function drawGames(pen, results, margins) {
  const step = Math.min(165, 900 / results.length);
  for (const [index, game] of results.entries()) {
    const { outcome } = game;
    const offset = index - (results.length - 1) / 2;
    const { outline, trim } = emblemPaths(outcome);
    pen.save();
    pen.translate(SIZE / 2 + offset * step, 400 + 5 * offset ** 2);
    pen.rotate(0.06 * offset);
    pen.scale(step / 110, step / 110);
    pen.fillStyle = PAPER;
    pen.beginPath();
    pen.roundRect(-50, -70, 100, 140, 8);
    pen.fill();
    pen.font = "bold 30px system-ui, sans-serif";
    pen.fillStyle = "#1b1714";
    pen.fillText(margins ? marginLabel(game) : "", 0, 54);
    pen.translate(-35, -48);
    pen.fillStyle = INKS[outcome];
    pen.fill(new Path2D(outline));
    pen.fillStyle = "#1b1714";
    pen.fill(new Path2D(trim));
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} id */
async function drawAnimal(pen, id) {
  const image = Object.assign(new Image(), { src: siteUrl(ASSETS.portraits[id]) });
  await image.decode();
  pen.save();
  pen.beginPath();
  pen.arc(SIZE / 2, 780, 80, 0, 2 * Math.PI);
  pen.clip();
  pen.drawImage(image, SIZE / 2 - 80, 700, 160, 160);
  pen.restore();
}

/** @param {Shared} shared @returns {Promise<File>} */
export async function resultPicture(shared) {
  const [{ save }, { like, lines }] = [shared, factsOf(shared)];
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const felt = pen.createRadialGradient(SIZE / 2, SIZE / 2, 0, SIZE / 2, SIZE / 2, 0.75 * SIZE);
  felt.addColorStop(0, "#1d6b4f");
  felt.addColorStop(1, "#0a2e23");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 4;
  pen.roundRect(30, 30, SIZE - 60, SIZE - 60, 30);
  pen.stroke();
  pen.textAlign = "center";
  /** @param {string} text @param {number} y @param {number} size @param {string} colour */
  function write(text, y, size, colour) {
    pen.font = `${size}px ${colour === GOLD ? '"Yeseva One", serif' : "system-ui, sans-serif"}`;
    pen.fillStyle = colour;
    pen.fillText(text, SIZE / 2, y, SIZE - 140);
  }
  write(t("title"), 170, 120, GOLD);
  write(headingOf(save), 245, 44, PAPER);
  drawGames(pen, save.summary.results, isForTwo(save));
  if (isForTwo(save)) write(t("story.key"), 565, 28, PAPER);
  write(scoreOf(save), 665, 96, GOLD);
  if (like) await drawAnimal(pen, like);
  for (const [at, line] of lines.entries()) write(line, 915 + 50 * at, 40, PAPER);
  write(sharedUrl().replace(/^https?:\/\/|\/$/g, ""), 1020, 32, PAPER);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  return new File([blob ?? ""], "durak.jpg", { type: "image/jpeg" });
}
