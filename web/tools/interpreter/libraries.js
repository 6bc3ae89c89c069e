// What the small interpreter leaves out of Pyodide. docs/loading.md explains how it is found.

/** The wasm that the interpreter's tests last passed on. */
export const CHECKED = "e14d49ceca";

/** @param {string} names */
const modules = (names) => `PyInit_(${names.replaceAll(" ", "|")})$`;

/** Each library, by the names that it exports. */
export const LIBRARIES = Object.entries({
  SQLite: `sqlite3_|${modules("_sqlite3")}`,
  Zstandard: `(ZSTD|ZSTDMT|ZDICT|FSE|HUF|HIST|POOL|COVER|ERR)_|${modules("_zstd")}`,
  XZ: `lzma_|${modules("_lzma")}`,
  bzip2: `BZ2_|${modules("_bz2")}`,
  "libc++": "_Z",
  iconv: "iconv",
  decimal: modules("_decimal"),
  // Expat exports nothing, and is linked after the last module.
  XML: modules("pyexpat _elementtree _symtable"),
  "CJK codecs": modules(String.raw`_codecs_\w+ _multibytecodec`),
  "CPython's tests": modules(String.raw`_test\w+ _xxtestfuzz xxsubtype`),
  "other hashes": modules("_md5 _sha1 _sha3 _blake2 _hmac"),
  "other modules": modules(
    "_ctypes _posixsubprocess _asyncio _csv _lsprof _pickle _remote_debugging _zoneinfo cmath _statistics mmap _socket termios",
  ),
}).map(([name, exports]) => ({ name, exports: new RegExp(`^(${exports})`) }));

/** Its constructors run before `main` and call through pointers, so those stay. */
export const STARTS_ITSELF = "libc++";

/** The names of characters go, with the functions that spell this one. Their properties stay. */
export const CHARACTER_NAME = "CJK UNIFIED IDEOGRAPH-";
