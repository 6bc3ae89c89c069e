// The site's folder: plain files, files named by their contents, and compressed copies.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const CACHE = "../.cache";
const WORTH_CACHING = 200_000;

/** @param {string | Uint8Array} data */
export const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 10);

/**
 * Slow work is kept between builds, under a name made from its input.
 * @param {string} name
 * @param {() => Buffer | Promise<Buffer>} make
 */
export async function cached(name, make) {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

/** @type {Record<string, (data: Buffer) => Buffer>} */
const COMPRESSORS = {
  gz: (data) => gzipSync(data, { level: 9 }),
  br: (data) => brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }),
};

export class Output {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /** @param {string} name @param {string | Uint8Array} data */
  write(name, data) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), data);
    return name;
  }

  /** Returns the file's path in the site. @param {string} name @param {string | Uint8Array} data */
  asset(name, data) {
    const { name: stem, ext } = parse(name);
    return this.write(`assets/${stem}-${digest(data)}${ext}`, data);
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name));
  }

  list() {
    const names = readdirSync(this.folder, { recursive: true, encoding: "utf8" });
    return names.map((name) => name.replaceAll("\\", "/")).filter((name) => parse(name).ext);
  }

  async compress() {
    for (const name of this.list().filter(
      (name) => !/\.(png|webp|woff2)$|published-\w+\.zip/.test(name),
    )) {
      const data = this.read(name);
      for (const [suffix, pack] of Object.entries(COMPRESSORS)) {
        const key = `${digest(data)}.${suffix}`;
        const packed =
          data.length > WORTH_CACHING ? await cached(key, () => pack(data)) : pack(data);
        this.write(`${name}.${suffix}`, packed);
      }
    }
  }
}
