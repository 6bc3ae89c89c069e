// A result as a picture.

import { sharedUrl } from "../../base/assets.js";
import { t } from "../../base/i18n.js";
import { emblemPaths } from "../../cards/emblems.jsx";
import { fullName, isForTwo, scoreOf } from "../../data/matches/labels.js";

/** @import {GameResult, Save} from "../../base/types.js" */

const SIZE = 1080;
const [GOLD, PAPER] = ["#f0c35c", "#fffaf0"];
const INKS = { won: "#d9a030", lost: "#8a8178", drawn: "#5c8a77" };

/** @param {CanvasRenderingContext2D} pen @param {GameResult[]} results */
function drawGames(pen, results) {
  const step = Math.min(180, 900 / results.length);
  for (const [index, { outcome }] of results.entries()) {
    const offset = index - (results.length - 1) / 2;
    const { outline, trim } = emblemPaths(outcome);
    pen.save();
    pen.translate(SIZE / 2 + offset * step, 480 + 5 * offset ** 2);
    pen.rotate(0.06 * offset);
    pen.scale(step / 110, step / 110);
    pen.fillStyle = PAPER;
    pen.beginPath();
    pen.roundRect(-50, -70, 100, 140, 8);
    pen.fill();
    pen.translate(-35, -32);
    pen.fillStyle = INKS[outcome];
    pen.fill(new Path2D(outline));
    pen.fillStyle = "#1b1714";
    pen.fill(new Path2D(trim));
    pen.restore();
  }
}

/** @param {Save} save @param {string[]} facts @returns {Promise<Blob>} */
export async function resultPicture(save, facts) {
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
  write(t("title"), 210, 150, GOLD);
  write(fullName(save), 295, 44, PAPER);
  drawGames(pen, save.summary.results);
  const games = isForTwo(save) ? `${save.summary.wins.join(" : ")} · ` : "";
  write(games + scoreOf(save), 770, 104, GOLD);
  write(facts.slice(0, 2).join(" · "), 850, 40, PAPER);
  write(facts.slice(2).join(" · "), 905, 40, PAPER);
  write(sharedUrl().replace(/^https?:\/\/|\/$/g, ""), 1000, 32, PAPER);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}
