// The evaluator. It alone says whether a claim is so, for replay and for the export alike.

/** What is being asked, and what must be asked of frames before it can be answered. @type {{request: Hearing, ask: {key: string, frame: number, request: Hearing}[]}} */
const hearing = { request: { claim: {} }, ask: [] };

/** Whether a claim has found something in this document, so that the test knows which page it is on. */
let isRecognised = false;

/** A frame's answer, once the host has brought it. @param {number} frame @param {Hearing} request @returns {any} */
function fromFrame(frame, request) {
  const key = JSON.stringify([frame, request]);
  const { answers = {} } = hearing.request;
  if (!(key in answers) && !hearing.ask.some((one) => one.key === key)) hearing.ask.push({ key, frame, request });
  return answers[key];
}

/** @param {number} frame @returns {string} */
const textOfFrame = (frame) => fromFrame(frame, { text: true, claim: { when: hearing.request.claim.when } })?.text ?? '';

/** @param {Node[]} parts */
const textOfFrames = (parts) => framesIn(parts).map((frame) => `\n${ITEM_BREAK}${textOfFrame(refOf(frame))}`).join('');

/** A query with only its n innermost links. @param {Target | undefined} target @param {number} n @returns {Target | undefined} */
const innerLinks = (target, n) => (target && n ? { ...target, within: innerLinks(target.within, n - 1) } : undefined);

/** Why nothing is shown by an absence on this page; empty if something is. @param {number} status */
function unfitForDenial(status, isMeant = isRecognised) {
  const root = document.documentElement;
  if (!hasText(root) && !framesIn([root]).length && !elementsIn([root]).some((el) => isControl(el) && isShown(el))) return 'The page is blank, so a negative check proves nothing.';
  const heading = elementsIn([root]).find((el) => roleOf(el) === 'heading' && isDrawn(el) && !inChrome(el));
  const saysError = BREAKDOWN.test(heading ? textOf(heading) : textOf(root).length < 200 ? textOf(root) : '');
  const isForm = /^(400|401|409|422)$/.test(String(status)) && holdsField(root);
  if ((status >= 400 && !isForm) || saysError) return isMeant && status < 500 ? '' : `This is an error page${status >= 400 ? ` (${status})` : ''}, so a negative check proves nothing.`;
  return '';
}

/** Whether a claim holds only for want of something. @param {Claim} claim @param {Finding[]} findings */
function holdsByAbsence({ target, quantifier, not, that = [] }, findings) {
  return target ? !target.within && quantifier !== undefined && !findings.some(({ meant }) => meant === YES) : that.every((filter) => Boolean(filter.not) !== Boolean(not));
}

/** @param {Hearing} request */
function judge(request) {
  const { claim, status = 0, hurried } = request;
  const context = { offPage: request.offPage ?? [] };
  Object.assign(hearing, { request, ask: [] });
  doubts.length = secretsMet.length = 0;
  const verdictFor = (/** @type {Claim} */ own) => verdictOn(weigh(own, wholePage(), context), own, status, hurried ? undefined : request.known ?? []);
  const eitherDay = () => {
    const verdicts = [claim, beforeMidnight(claim) ?? []].flat().map(verdictFor);
    return verdicts.find(({ answer }) => answer === 'yes') ?? verdicts[0];
  };
  const reply = request.text ? textForHost(claim) : request.gather ? gatherForHost(claim) : eitherDay();
  return hearing.ask.length ? { ask: hearing.ask } : reply;
}

/** @param {Claim} claim */
function textForHost({ when }) {
  const parts = wholePage().flatMap((page) => page.parts);
  return { text: [textOfNodes(parts, when === 'new' ? isNoLeftover : undefined), ...when === 'now' ? [] : goneMessages(parts).map(({ text }) => text), textOfFrames(parts)].join('\n') };
}

/** @param {Claim} claim */
function gatherForHost(claim) {
  const { findings, isPlaced, holders, unseen: hidden } = gather(claim, wholePage(), {});
  return { findings, isPlaced, unseen: claim.target?.within || findings.length || claim.target?.called ? hidden || windowAround(holders, claim.target ?? {}) : '' };
}

/**
 * @param {ReturnType<typeof weigh>} weighed @param {Claim} claim @param {number} status
 * @param {string[] | undefined} known is left out for the condition of an if, which asks only what is there
 */
function verdictOn({ truth, findings, missing, why, rivals }, claim, status, known) {
  const { target, quantifier } = claim;
  const isAbsence = holdsByAbsence(claim, findings);
  // However a dialog is described, it is closed if nothing is open.
  const isShut = () => target?.noun === 'dialog' && !drawnElements().some((el) => isDialog(el) || floatsUp(el));
  const isGuessed = target && !findings.length && ((claim.known && !isShut()) || target.css || target.hint || target.test_id || target.attribute);
  const telling = quantifier === 'every' ? findings.filter(({ holds }) => holds < YES) : quantifier === 'no' ? findings.filter(({ holds }) => holds > NO) : findings;
  const texts = telling.map((one) => one.seen).filter(Boolean).slice(0, 12).join(', ') + (telling.length > 12 ? `, and ${telling.length - 12} more` : '');
  const count = quantifier === 'count' ? String(findings.filter(({ meant, holds }) => Math.min(meant, holds) === YES).length) : '';
  const verdict = {
    answer: truth === YES ? 'yes' : truth === NO ? 'no' : 'unsure', missing, rivals, why: why || (truth === UNSURE ? doubts.at(-1) : ''),
    seen: [count, texts].filter(Boolean).join(': ') || (missing ? '' : 'none'), matched: findings.some(({ meant }) => meant === YES) ? keysOf(target) : [], secrets: secretsMet.filter(Boolean),
  };
  if (truth !== YES || !known) return verdict;
  const { opened } = hearing.request;
  if (isAbsence && target?.noun === 'dialog' && !target.called && !target.where && (opened === 'dialog' || (opened === 'tab' && /^pop/.test(target.word ?? '')))) {
    return { ...verdict, answer: 'unsure', why: `A browser ${opened} opened, and the step may mean that.` };
  }
  const unfit = isAbsence && unfitForDenial(status);
  if (unfit) return { ...verdict, answer: unfit.includes('blank') ? 'no' : 'unsure', why: unfit, remedy: 'checking first for something that this page should show' };
  if (isGuessed && !known.includes(keyOf(target)) && !hasEverMatched(target)) {
    return { ...verdict, answer: 'unsure', why: 'No element matched that at any point in this scenario, so the name may be wrong.', remedy: 'quoting the text that must not show: I should not see "…"' };
  }
  isRecognised ||= !isAbsence;
  return verdict;
}
