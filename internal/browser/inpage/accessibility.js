// Has axe-core look for violations of WCAG. The host goes from frame to frame, as axe's runPartial asks.

/** axe.js in its package says what this has. @type {any} */
let axe;

/** Preloading would send requests of its own, for rules that are not run. */
const auditOptions = () => ({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], preload: false, resultTypes: ['violations'] });
const MOST_ELEMENTS_TOLD = 20;

const hasAxe = () => axe !== undefined;

/** The app may have an axe of its own, which it keeps. @param {(...timers: unknown[]) => void} load */
function loadAxe(load) {
  const apps = Object.getOwnPropertyDescriptor(window, 'axe');
  // No timer fires in a sandboxed frame, and axe yields by one.
  const yieldAtOnce = (/** @type {() => void} */ next, ms = 0) => ms || Promise.resolve().then(next);
  load(runsNoScripts ? yieldAtOnce : native.setTimeout, native.clearTimeout);
  axe = Reflect.get(window, 'axe');
  if (apps) Object.defineProperty(window, 'axe', apps);
  else Reflect.deleteProperty(window, 'axe');
}

/** @param {string} why @param {string} [remedy] */
const unsureAudit = (why, remedy) => ({ answer: 'unsure', why, remedy });

/** @param {number} status */
function unfitForAudit(status) {
  const unfit = location.protocol === 'chrome-error:' ? 'This is an error page' : unfitForDenial(status, false).split(', so')[0];
  if (unfit) return unsureAudit(`${unfit}, so checking its accessibility says nothing about the app.`);
  return looksBusy() && behindSpinner() ? unsureAudit('The page shows that it is still loading.') : {};
}

/** @param {string} pattern @param {string} address */
function isOnPage(pattern, address) {
  const { pathname, hash } = new URL(address);
  const bare = (/** @type {string} */ path) => path.replace(/^\/|\/$/g, '');
  const wanted = new RegExp(`^${bare(pattern).split('*').map((part) => part.replace(/[.+?^${}()|[\]\\]/g, '\\$&')).join('.*')}$`);
  return [pathname, pathname + hash.split('?')[0]].some((path) => wanted.test(bare(path)) || wanted.test(bare(path.replace(/(%[\da-f]{2})+/gi, decodeURIComponent))));
}

/** @param {Element} el @param {KnownViolation} known */
const isKnownAt = (el, { element }) => !element || closest(el, (above) => above.matches(element)) !== null;

/** Why nothing would be learnt of a part of the page. @param {Element[]} parts @param {KnownViolation[]} known */
function obstacleToAudit(parts, known) {
  for (const { element = '*' } of known) {
    if (!CSS.supports(`selector(:is(${element}))`)) return unsureAudit(`${quoted(element)} is not a valid CSS selector.`, 'correcting that selector under accessibility in rote.yaml');
  }
  const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
  const isBehindModal = modal && parts.some((el) => el !== document.documentElement && !holds(modal, el));
  return isBehindModal || parts.every((el) => closest(el, (above) => above.matches('[inert], [aria-hidden=true]'))) ? unsureAudit('It is hidden from assistive technology, for example behind a dialog, so axe-core skips it.') : undefined;
}

/** @param {AuditRequest} request */
async function audit({ known: listed, address, parts, context }) {
  if (!axe) return { part: null };
  const known = (listed ?? []).filter(({ page }) => !page || isOnPage(page, address));
  const include = parts ? parts.flatMap((ref) => elementOf(ref) ?? []) : [document.documentElement];
  const obstacle = context ? undefined : obstacleToAudit(include, known);
  if (obstacle || location.protocol === 'chrome-error:') return { part: obstacle ?? { results: [], frames: [] } };
  const where = context ?? { include, exclude: [...document.querySelectorAll(OVERLAY)] };
  // axe looks only into open shadow roots.
  const closed = elementsIn([document.documentElement]).filter((el) => closedRoots.has(el) && !el.shadowRoot);
  for (const el of closed) Object.defineProperty(el, 'shadowRoot', { value: closedRoots.get(el), configurable: true });
  try {
    const frames = axe.utils.getFrameContexts(where, auditOptions()).map((/** @type {any} */ { frameSelector, frameContext }) => {
      const frame = axe.utils.shadowSelect(frameSelector);
      return { frame: refOf(frame), request: { address, context: frameContext, known: known.map((one) => (isKnownAt(frame, one) ? { rule: one.rule } : one)) } };
    });
    const part = await axe.runPartial(where, auditOptions());
    for (const rule of part.results) rule.nodes = rule.nodes.filter((/** @type {any} */ { node }) => noteElement(node, known.filter((one) => one.rule === rule.id)));
    return { part, frames };
  } finally {
    for (const el of closed) Reflect.deleteProperty(el, 'shadowRoot');
    forgetLook();
  }
}

/** Puts rote's words in the place of an element's markup, which may hold a secret. It is false for a known violation. @param {any} node @param {KnownViolation[]} known */
function noteElement(node, known) {
  const el = axe.utils.shadowSelect(node.selector[0]);
  node.source = el ? describe(el) : '';
  return !known.some((one) => !one.element || (el && isKnownAt(el, one)));
}

/** @param {any} rule */
function tellOfRule({ id, impact, help, helpUrl, nodes }) {
  const remedyFor = (/** @type {any} */ { any, all, none }) => {
    const said = (/** @type {{message: string}[]} */ checks) => checks.map(({ message }) => oneLine(message).replace(/\.$/, ''));
    return [...said([...all, ...none]).map((text) => `Fix: ${text}.`), ...any.length ? [`${any.length > 1 ? 'Fix one of' : 'Fix'}: ${said(any).join('; ')}.`] : []].join('\n');
  };
  const told = nodes.slice(0, MOST_ELEMENTS_TOLD).map((/** @type {any} */ node) => ({ line: `- ${node.html} at ${node.target.flat().join(' >> ')}`, remedy: remedyFor(node) }));
  const lines = told.flatMap((/** @type {any} */ { line, remedy }, /** @type {number} */ i) => (told[i + 1]?.remedy === remedy ? line : [line, remedy]));
  const more = nodes.length > told.length ? [`… and ${nodes.length - told.length} more elements`] : [];
  return [`${id} (${impact}): ${help}`, ...lines, ...more, helpUrl.split('?')[0]].join('\n');
}

/** @param {{impact: string, tags: string[]}} rule @param {{impact?: string, wcag?: string, level?: string}} standard */
function breaksStandard({ impact: own, tags }, { impact, wcag = '2.2', level = 'AA' }) {
  const isOfStandard = (/** @type {string} */ tag) => {
    const [, minor, letters] = /^wcag2(\d?)(aa?)$/.exec(tag) ?? [];
    return letters && Number(minor) <= Number(wcag.at(-1)) && letters.length <= level.length;
  };
  return tags.some(isOfStandard) && (!impact || own === impact || own === 'critical');
}

/** @param {{parts: any[], standard: object}} request has a part for each frame, or null where that had no document */
async function finishAudit({ parts, standard }) {
  if (!axe || !parts[0]) return unsureAudit('The page navigated away during the check.');
  if (parts[0].answer) return parts[0];
  const { violations: all, incomplete } = await axe.finishRun(parts, auditOptions());
  const violations = all.filter((/** @type {any} */ rule) => breaksStandard(rule, standard));
  const count = violations.reduce((/** @type {number} */ sum, /** @type {any} */ { nodes }) => sum + nodes.length, 0);
  if (count) return { answer: 'no', seen: `${count} accessibility violation${count > 1 ? 's' : ''}`, violations: violations.map(tellOfRule) };
  if (parts.includes(null)) return unsureAudit('A frame in it has not loaded.', 'scrolling to that frame first');
  const stopped = incomplete.find((/** @type {any} */ rule) => rule.error);
  return stopped ? unsureAudit(`axe-core could not run its rule ${stopped.id} here.`) : { answer: 'yes' };
}
