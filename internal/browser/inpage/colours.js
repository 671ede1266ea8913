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

/** The hues that a thing is filled with and written or drawn in. A shade of grey is undefined. @param {Found} found */
function huesOf({ el, parts }) {
  const inside = elementsIn(parts).slice(0, 50).filter(isDrawn);
  const isWhole = (/** @type {Element} */ own) => textOfNode(own) === textOfNode(el) && boxOf(own).width < boxOf(el).width + 60;
  const fill = [...inside, parentOf(el) ?? el].filter(isWhole).map((own) => styleOf(own).backgroundColor).find((colour) => channelsOf(colour)[3] >= 20);
  const paintsOf = (/** @type {Element} */ own) => (own instanceof SVGElement ? [styleOf(own).fill, styleOf(own).stroke].filter((paint) => /^(?!url)\w+\(/.test(paint)) : styleOf(own).color);
  const inks = hasText(el) ? piecesOf(parts).map((piece) => styleOf(piece).color) : innermost(inside).flatMap(paintsOf);
  return { fill: fill && hueOf(fill), inks: [...new Set(inks)].map(hueOf) };
}

/** @param {Found} found @param {string} name @returns {boolean | undefined} */
function hasHue(found, name) {
  if (labelOf(shownText(found)) in HUES) return labelOf(shownText(found)) === name;
  const [from, to] = HUES[name];
  const isInRange = (/** @type {number | undefined} */ hue, /** @type {number} */ leeway) => hue !== undefined && ((hue - from + leeway + 720) % 360) <= to - from + 2 * leeway;
  const { fill, inks } = huesOf(found);
  const hues = typeof fill === 'number' ? [fill, ...inks.filter((hue) => hue !== undefined)] : inks;
  if (hues.length && hues.every((hue) => isInRange(hue, 0))) return true;
  const isPicture = elementsIn(found.parts).some((el) => el.matches('img, canvas') || styleOf(el).backgroundImage !== 'none');
  return hues.some((hue) => isInRange(hue, HUE_LEEWAY)) || isPicture ? undefined : false;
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
