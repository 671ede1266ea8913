// The colours that a person would call a thing by.

/** Each hue's sure range of degrees. One that lies just outside may go by either name. @type {Record<string, [number, number]>} */
const HUES = { red: [-18, 15], orange: [20, 40], yellow: [46, 66], green: [80, 165], blue: [195, 245], purple: [262, 310] };
const HUE_LEEWAY = 14;

/** Red, green, blue and alpha, each up to 255, however the style sheet writes the colour. @param {string} colour */
function channelsOf(colour) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }));
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

/** The hue of a colour that is no shade of grey. @param {string} colour */
function hueOf(colour) {
  const [red, green, blue, alpha] = channelsOf(colour);
  const [most, spread] = [Math.max(red, green, blue), Math.max(red, green, blue) - Math.min(red, green, blue)];
  return alpha < 20 || spread < (most > 200 ? 12 : 40) ? undefined : Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / Math.PI;
}

/** The colours of a thing, the most telling first: what it is filled with, then its text or its drawing. @param {Found} found */
function coloursOf({ el, parts }) {
  const inside = elementsIn(parts).slice(0, 50).filter(isDrawn);
  const isWhole = (/** @type {Element} */ own) => textOfNode(own) === textOfNode(el) && boxOf(own).width < boxOf(el).width + 60;
  const fills = [...inside, parentOf(el) ?? el].filter(isWhole).map((own) => styleOf(own).backgroundColor);
  const inks = hasText(el) ? piecesOf(parts).map((piece) => styleOf(piece).color) : inside.flatMap((own) => (own instanceof SVGElement ? [styleOf(own).fill, styleOf(own).stroke].filter((paint) => /^\w+\(/.test(paint) && !paint.startsWith('url')) : styleOf(own).color));
  return [fills, inks].map((colours) => [...new Set(colours)].flatMap((colour) => hueOf(colour) ?? [])).find((hues) => hues.length) ?? [];
}

/** @param {Found} found @param {string} name @returns {boolean | undefined} */
function hasHue(found, name) {
  if (labelOf(shownText(found)) === name) return true;
  const [from, to] = HUES[name];
  const isWithin = (/** @type {number} */ hue, /** @type {number} */ leeway) => ((hue - from + leeway + 720) % 360) <= to - from + 2 * leeway;
  const hues = coloursOf(found);
  if (hues.length && hues.every((hue) => isWithin(hue, 0))) return true;
  const isPicture = elementsIn(found.parts).some((el) => el.matches('img, canvas') || styleOf(el).backgroundImage !== 'none');
  return hues.some((hue) => isWithin(hue, HUE_LEEWAY)) || (!hues.length && (isPicture || labelOf(shownText(found)) in HUES === false && found.single)) ? undefined : false;
}

/** Whether most of what is in view has a dark ground. @returns {boolean | undefined} */
function isPageDark() {
  const isDarkAt = (/** @type {number} */ x, /** @type {number} */ y) => {
    const grounds = document.elementsFromPoint(x * innerWidth, y * innerHeight).concat(document.body).map((el) => channelsOf(styleOf(el).backgroundColor));
    const [red, green, blue] = grounds.find((ground) => ground[3] > 200) ?? [];
    return red === undefined ? styleOf(document.documentElement).colorScheme === 'dark' : red * 0.3 + green * 0.59 + blue * 0.11 < 110;
  };
  const places = [0.3, 0.5, 0.7, 0.9];
  const share = places.flatMap((x) => places.filter((y) => isDarkAt(x, y))).length / places.length ** 2;
  return share > 0.7 ? true : share < 0.3 ? false : undefined;
}
