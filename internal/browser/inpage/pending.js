// Says whether a verdict would come too soon. A read that rote has stopped waiting for is "held": it may
// be a long poll, or an answer that is still to come. Only being sent again shows it to be a long poll.

/** A read that has been held for this long, while the page was used, is taken for a long poll. */
const LONGEST_ANSWER = 30_000;

/** The address and the counts of changes as the last action began. */
const atAction = { address: '', changes: 0, textChanges: 0 };

/** Stops waiting for what is unfinished now, except for the writes of actions. */
function giveUp() {
  for (const task of tasks) {
    if (task.request === 'write' && task.acted) continue;
    if (task.exchange && task.exchange.lastHeard === undefined) task.exchange.channel.unanswered.add(task.exchange.kind);
    task.held = task.request !== undefined && !task.askedAgain;
    task.background = true;
    tasks.delete(task);
  }
}

/** The texts that a claim expects or, if it has none, the names that it speaks of. @param {Claim} claim */
function textsIn(claim) {
  /** @param {unknown} part @param {string} key @param {RegExp} keys @returns {string[]} */
  const under = (part, key, keys) => {
    if (typeof part === 'string') return keys.test(key) ? [part] : [];
    return Object.entries(part ?? {}).flatMap(([inner, value]) => under(value, Array.isArray(part) ? key : inner, keys));
  };
  const expected = under(claim, '', /^(value|values|rows)$/);
  return expected.length ? expected : under(claim.target, '', /^(called|name|label|text|has|mentions)$/);
}

/** @param {Element[]} elements @param {Claim} claim */
const showsPartOf = (elements, claim) => textsIn(claim).some((text) => elements.some((el) => containsWords(textOf(el), text)));

/** How many changes the page had seen at another person's last action. @type {number | undefined} */
let changesBeforeOthers;

function expectNews() {
  changesBeforeOthers = changes;
}

const hasNews = () => changes !== changesBeforeOthers;

/** Whether a check speaks of something that has come up since the last action, and so not of the old page. @param {Claim | undefined} claim */
function isNews(claim) {
  if (!claim) return location.href !== atAction.address || changes !== atAction.changes;
  const isFresh = (/** @type {Element} */ el) => addedAfter.get(el) === actions || restyledAfter.get(el) === actions || childrenOf(el).some((child) => isText(child) && addedAfter.get(child) === actions);
  return showsPartOf(descendantsOf(document.body).filter(isFresh), claim);
}

/** What the page may be showing a sign of loading for. */
function behindSpinner() {
  const now = native.now();
  const isDue = (/** @type {Task} */ timer) => timer.due !== undefined && timer.action === actions && !timer.periodic && timer.due - timer.began < LONGEST_ANSWER / 2;
  const polled = lastRequest?.action === actions && now - lastRequest.began < 2 * LONGEST_SHORT_TIMER ? lastRequest : undefined;
  const asked = lastSaid?.acted && lastSaid.action === actions ? lastSaid : undefined;
  return polled ?? (asked?.exchange?.lastHeard === undefined ? asked : undefined) ?? [...timers.values()].find(isDue);
}

/**
 * Names what could still overturn a verdict, or returns nothing.
 * @param {{verdict: 'unmet' | 'absent' | 'present', claim?: Claim}} request
 */
function pending({ verdict, claim }) {
  const held = [...inFlight].filter((task) => task.held);
  const recent = held.filter((task) => task.action === actions);
  const unloaded = window === top && !hasRunItsScripts ? { label: 'the page itself' } : undefined;
  if (verdict === 'absent') return (recent[0] ?? unloaded)?.label;
  if (verdict === 'unmet') {
    const underWay = [...tasks].find((task) => task.request || task.local);
    const young = held.find((task) => native.now() - task.began < LONGEST_ANSWER);
    return (underWay ?? recent[0] ?? young ?? unloaded ?? (looksBusy() ? behindSpinner() ?? held[0] : undefined))?.label;
  }
  if (!recent.length) return undefined;
  const signs = loadingSigns();
  const isAboutSign = claim !== undefined && (claim.target?.noun === 'spinner' || showsPartOf(signs, claim));
  if (!isAboutSign && (signs.length || (recent.some((task) => task.acted) && !isNews(claim)))) return recent[0].label;
  if (!signs.length) for (const task of recent) task.acted = false;
  return undefined;
}
