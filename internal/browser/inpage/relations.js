// Checks whose words are the tester's own: "is assigned to", and what a message is told to say.

/** The captions that a sentence's word for a relation may lead to, besides those of its own stem. @type {Record<string, RegExp>} */
const RELATIONS = {
  by: /^(by|author|user|creator|editor)$/, from: /^(from|sender|author)$/, written: /^author$/, dated: /^(date|time)$/, sent: /^(to|recipient)$/,
};

/** A word without the endings that grammar gives it. @param {string} word */
const rootOf = (word) => singular(word).replace(/(?<=.{3})(ing|ed|ee|e[rs]?|or|ion|ful|fully|ly)$/, '').replace(/(?<=.{2})(.)\1$/, '$1');

/** Whether a record stands in a relation to a value. @param {Found} found @param {Filter} filter */
function isRelated(found, { field = '', value = '' }) {
  const record = found.item ? found : asItem(itemAround(found.el) ?? found.el);
  const [word] = wordsOf(field);
  const isCaption = (/** @type {string} */ text) => wordsOf(text).some((own) => rootOf(own) === rootOf(word) || RELATIONS[word]?.test(own));
  const pieces = piecesOf(record.parts).map(textOfNode);
  const heads = cellsOf(record.el).map(columnOf).filter(Boolean);
  const captions = [...heads, ...pieces.flatMap((text) => /^([^:\d]{1,30}):/.exec(text)?.[1] ?? [])];
  const values = captions.filter(isCaption).flatMap((caption) => fieldsOf(record, caption));
  if (values.length) return agreed(values.map((one) => (one.doubt ? doubt(one.doubt) : thingIs(one, { match: 'names', value }))), `Several values may be meant by ${quoted(field)}.`);
  const text = textOfNodes(record.parts);
  if (textContains(text, { value: `${field} ${value}` }) === YES) return YES;
  if (textContains(text, { value }) === NO) return soleQuantity(value)?.isDate ? doubt(`Nothing says what ${describe(record.el)} is ${field}.`) : NO;
  // With no caption to go by, the value must be the only one of its kind.
  const likes = pieces.filter((piece) => writingOf(piece) === writingOf(value));
  const isPlain = !captions.length && likes.length === 1 && labelOf(likes[0]) === labelOf(value) && !/\b(by|to|from)\b/i.test(text);
  return isPlain ? YES : doubt(`${quoted(value)} is there, but nothing says that it is ${field} that.`);
}

const UNTELLING = /^(the|a|an|that|this|is|are|was|were|be|been|being|has|have|had|do|does|did|i|my|you|your|and|of|to)$/;
const DENYING = /^(not|no|never|cannot|unable|\p{L}+n't)$/u;

/** A report may be true in other words than the page's, so it is never false. @param {string} text @param {string} report */
function textTells(text, report) {
  const [own, told] = [text, report].map(wordsOf);
  const lacking = told.filter((word) => !UNTELLING.test(word) && !DENYING.test(word)).find((word) => !own.some((other) => rootOf(other) === rootOf(word)));
  if (lacking) return doubt(`${quoted(text)} does not have the word ${quoted(lacking)}. Quote what it should say.`);
  const isDenial = (/** @type {string[]} */ words) => words.some((word) => DENYING.test(word) || /^(failed|error)$/.test(word));
  return isDenial(own) === isDenial(told) ? YES : doubt(`${quoted(text)} may say the opposite.`);
}
