// From what was found of each thing to the truth of the whole claim.

/** @param {number} count @param {Test} test */
const countMeets = (count, test) => isWithin({ values: [count, count], written: [count, count], unit: '', text: String(count) }, test);

/**
 * Applies the quantifier. With `partial`, there may be any number of further things, of any kind.
 * @param {Claim} claim @param {Finding[]} findings @param {boolean} partial
 */
function quantify({ quantifier, count = {}, list, that = [], not = false }, findings, partial) {
  const both = (/** @type {Finding} */ { meant, holds }) => Math.min(meant, holds);
  const some = Math.max(anyOf(findings, both), partial ? UNSURE : NO);
  const lists = new Set(findings.filter(({ holds }) => holds !== NO).map(({ group }) => group));
  if ((list || (quantifier === 'count' && !that.length)) && lists.size > 1 && !(list?.test === 'includes' && not)) return doubt('There are several lists, and the step does not say which.');
  if (list) return judgeList(list, findings, partial, not);
  switch (quantifier) {
    case 'some': return some;
    case 'no': return YES - some;
    case 'every': return Math.min(anyOf(findings, ({ meant }) => meant), allOf(findings, ({ meant, holds }) => Math.max(YES - meant, holds)), partial ? UNSURE : YES) || (partial && !findings.length ? UNSURE : NO);
    case 'count': {
      const [least, most] = [findings.filter((one) => both(one) === YES).length, findings.filter((one) => both(one) > NO).length];
      const counts = [...Array.from({ length: most - least + 1 }, (_, i) => least + i), ...partial ? [1e9, ...quantitiesIn(`${count.value} and ${count.and}`).map(({ values }) => Math.max(values[0], most))] : []];
      const answers = counts.map((one) => countMeets(one, count));
      return new Set(answers).size === 1 ? answers[0] : UNSURE;
    }
    default: {
      const answers = findings.map(({ meant, holds }) => (meant === YES ? holds : UNSURE));
      return new Set(answers).size === 1 ? answers[0] : UNSURE;
    }
  }
}

/** "Only this" is this, and as many things of its noun in its place as of this. @param {Claim} claim @param {Found[]} start @param {Question} context */
function weighOnly(claim, start, context) {
  const { target = {}, that } = claim;
  const own = weigh({ ...claim, quantifier: 'some', not: false }, start, context);
  const count = own.findings.filter(({ meant, holds }) => Math.min(meant, holds) === YES).length;
  const all = target.noun || target.word ? weigh({ quantifier: 'count', count: { match: 'equals', value: String(count) }, target: { noun: target.noun, word: target.word, within: target.within }, that: target.called || target.where ? that : undefined }, start, context) : undefined;
  const truth = Math.min(own.truth, all?.truth ?? doubt('"Only" needs a kind of element, such as row or button.'));
  return { ...own.truth < YES ? own : all ?? own, truth: unless(truth, claim.not) };
}

/**
 * @param {Claim} claim @param {Found[]} start @param {Question} context
 * @returns {{truth: number, findings: Finding[], missing: number, why?: string, rivals?: string[]}}
 */
function weigh(claim, start, context) {
  const { target, quantifier, list, not } = claim;
  if (quantifier === 'only') return weighOnly(claim, start, context);
  if (target?.noun === 'text' && target.where?.some(({ stands }) => /^(before|after|above|below)$/.test(stands ?? ''))) return weighOrder(claim, start, context);
  const { findings: all, holders, isPlaced, missing, unseen: hidden, lacksNeighbour } = gather(claim, start, context);
  const isDefinite = !quantifier && !list;
  const top = Math.max(0, ...all.slice(0, 1000).filter(({ meant }) => meant === YES).map(({ rank }) => rank));
  const findings = isDefinite && all.some(({ meant }) => meant === YES) ? all.filter(({ meant, rank }) => meant === YES && rank === top) : all;
  const partial = () => hidden || (target ? windowAround(holders, target) : '');
  if (!isPlaced || (isDefinite && !findings.length)) return { truth: partial() ? UNSURE : NO, findings, missing: missing || 1, why: partial() };
  if (lacksNeighbour && !findings.length) return { truth: NO, findings, missing: 0, why: 'The element that it should be next to is not on the page.' };
  if (holders.length > 1 && !isDefinite && target?.within) {
    // A container is never chosen because it holds what is expected.
    const each = holders.slice(0, 50).map((holder) => weigh({ ...claim, target: { ...target, within: undefined } }, [holder], context));
    return new Set(each.map(({ truth }) => truth)).size === 1 ? each[0] : { truth: UNSURE, findings, missing: 2, rivals: holders.slice(0, 8).map(({ el }) => describeInPlace(el)) };
  }
  const [whole, open] = [quantify(claim, findings, false), isDefinite ? undefined : quantify(claim, findings, true)];
  const why = open !== undefined && open !== whole ? partial() : '';
  const truth = unless(why ? open ?? whole : whole, not);
  const isAmbiguous = isDefinite && truth === UNSURE && findings.length > 1 && findings.every(({ meant }) => meant === YES);
  return { truth, findings, missing: isAmbiguous ? 1 : 0, why: truth === UNSURE ? why || findings.find((one) => one.why)?.why : '', rivals: isAmbiguous ? findings.slice(0, 8).map(({ what }) => what) : undefined };
}

/** Words that stand in several places are before others only if that is so of each. @param {Claim} claim @param {Found[]} start @param {Question} context */
function weighOrder({ target = {}, quantifier, not }, start, context) {
  const { found, holders, onward } = locate({ target: { ...target, where: undefined } }, start);
  const frame = found.length ? undefined : onward.find((one) => containsWords(textOfFrame(one.frame), target.mentions ?? ''));
  if (frame) {
    const { answer, why } = fromFrame(frame.frame, { claim: { target: innerLinks(target, frame.links), quantifier, not }, hurried: true }) ?? {};
    return { truth: answer === 'unsure' ? UNSURE : truthOf(answer === 'yes'), findings: [], missing: 0, why };
  }
  const places = telling(found);
  const findings = places.map((place, i) => examine(place, { that: target.where }, context, i));
  const why = found.length ? findings.find((one) => one.why)?.why ?? 'The text appears in several places.' : windowAround(holders, target);
  if (!found.length) return { truth: why ? UNSURE : NO, findings, missing: 0, why: why || `${quoted(target.mentions ?? '')} is not on the page.` };
  const truth = unless(quantify({}, findings, false), (quantifier === 'no') !== Boolean(not));
  return { truth, findings, missing: 0, why: truth === UNSURE ? why : '' };
}
