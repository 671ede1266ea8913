// Checks whose words are the tester's own: "is assigned to", and what a message is told to say.

/**
 * The captions that say what a relation's words do, besides those words themselves. An Approver has not
 * always approved, so only the roles that a record has from the start are here.
 * @type {Record<string, RegExp>}
 */
const CAPTIONS_OF_RELATIONS = {
  by: /^(author|user|creator|(created|posted|written) by)$/, from: /^(sender|author)$/, dated: /^date$/, 'due on': /^due( date)?$/, due: /^due (on|date)$/,
  'assigned to': /^assignee$/, 'owned by': /^owner$/, 'reported by': /^reporter$/, 'created by': /^(creator|author)$/, 'authored by': /^author$/, 'written by': /^author$/, 'sent by': /^(from|sender)$/, 'sent to': /^(to|recipient)$/,
};

/** Whether a record stands in a relation to a value. @param {Found} found @param {Filter} filter */
function isRelated(found, { field = '', value = '' }) {
  const record = found.item || found.title ? found : asItem(itemAround(found.el) ?? found.el);
  const pieces = piecesOf(record.parts).map(textOfNode);
  const captions = [...cellsOf(record.el).map(columnOf), ...pieces.flatMap((text) => /^([^:\d]{1,30}):/.exec(text)?.[1] ?? [])];
  const values = captions.filter((caption) => labelOf(caption) === field || CAPTIONS_OF_RELATIONS[field]?.test(labelOf(caption))).flatMap((caption) => fieldsOf(record, caption));
  if (values.length) return agreed(values.map((one) => (one.doubt ? doubt(one.doubt) : thingIs(one, { match: 'names', value }))), `Several values may be meant by ${quoted(field)}.`);
  const text = textOfNodes(record.parts);
  if (textContains(text, { value: `${field} ${value}` }) === YES && !containsWords(text, `be ${field}`)) return YES;
  const dates = field === 'dated' ? quantitiesIn(text).filter(({ isDate }) => isDate) : [];
  if (dates.length === 1 && textContains(text, { value }) === YES) return YES;
  return textContains(text, { value }) === NO && !soleQuantity(value)?.isDate ? NO : doubt(`Nothing says that ${describe(record.el)} is ${field} ${quoted(value)}.`);
}

/** The words that a message or a report of it may have or lack, and say the same. */
const UNTELLING = /^(the|a|an|this|is|are|was|were|been|has|have|do|does|did|i|my|you|your|and|of|successfully|currently|now|sorry|[\p{P}\p{S}]+)$/u;

/** @param {string} text */
const tellingWordsOf = (text) => wordsOf(text.replace(/n't\b/g, ' not').replace(/\bbeing (\p{L}+?)e?d\b/gu, '$1ing')).filter((word) => !UNTELLING.test(word)).map(singular).sort();

/**
 * Whether a clause of a text has just the words of a report, but for its names and numbers. A report may be
 * true in other words than the page's, so it is never false.
 * @param {string} text @param {string} report
 */
function textTells(text, report) {
  const told = tellingWordsOf(report);
  const clauses = plainOf(text).split(/(?<=[.!?:;])\s|\n/).filter((sentence) => !sentence.trim().endsWith('?')).flatMap((sentence) => [sentence, sentence.split(/ (?:in|for) /)[0]]);
  const saysIt = (/** @type {string} */ clause) => {
    const bare = clause.trim().replace(/"[^"]*"|\S*\d\S*/g, '').replace(/(?<= )\p{Lu}.*/u, (name) => (told.includes(singular(wordsOf(name)[0])) || /^(Not|No|Never)\b/i.test(name) ? name : ''));
    return sameWords(tellingWordsOf(bare), told);
  };
  return clauses.some(saysIt) ? YES : doubt(`${quoted(text)} is worded differently. Quote the text that it should have.`);
}
