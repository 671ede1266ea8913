// Compares two PNGs by the copy of pixelmatch that Playwright ships. The export's helper runs this too.

/** How far apart two colours may be, from 0 to 1. This is two levels of grey in 255. Playwright's own 0.2 takes many a shade for another. */
const THRESHOLD = 0.01;
/**
 * pixelmatch passes over the pixels that seem to smooth an edge, which a browser does not always paint alike. Small type
 * is nearly all such pixels, so one that is off by more levels than this counts wherever it is.
 */
const STARK = 48;
/** How pixelmatch marks a difference. */
const RED = 0xff0000ff;

/** The offsets of the pixels that differ starkly. @param {Buffer} was @param {Buffer} is */
function starkPixels(was, is) {
  const offsets = [];
  for (let at = 0; at < was.length; at += 4) {
    if (Math.max(Math.abs(was[at] - is[at]), Math.abs(was[at + 1] - is[at + 1]), Math.abs(was[at + 2] - is[at + 2])) > STARK) offsets.push(at);
  }
  return offsets;
}

/**
 * Returns null if they look the same.
 * @param {(name: string) => any} load requires a file of playwright-core @param {Buffer} before @param {Buffer} after
 * @returns {{seen: string, diff: string} | null} diff is a PNG in base64
 */
function differenceOf(load, before, after) {
  /** @type {(name: string) => any} */
  const optional = (name) => { try { return load(name); } catch { return undefined; } };
  const { getComparator } = optional('lib/coreBundle')?.utils ?? load('lib/utils');
  const { read, write } = load('lib/utilsBundle').PNG.sync;
  const found = getComparator('image/png')(after, before, { threshold: THRESHOLD, maxDiffPixels: 0 });
  const [was, is] = [read(before), read(after)];
  const [oldSize, size] = [was, is].map(({ width, height }) => `${width} by ${height}`);
  if (size !== oldSize) return { seen: `it is ${size} pixels, and was ${oldSize}`, diff: found.diff.toString('base64') };
  const stark = starkPixels(was.data, is.data);
  if (!found && !stark.length) return null;
  const diff = found ? read(found.diff) : { ...was, data: was.data.map((/** @type {number} */ level) => 230 + level / 10) };
  for (const at of stark) diff.data.writeUInt32BE(RED, at);
  let count = 0;
  for (let at = 0; at < diff.data.length; at += 4) count += Number(diff.data.readUInt32BE(at) === RED);
  return { seen: `${count === 1 ? '1 pixel differs' : `${count} pixels differ`}, of ${size}`, diff: write(diff).toString('base64') };
}

module.exports = differenceOf;
