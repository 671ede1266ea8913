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
  return isOnlyValueLike(record, { match: 'is', value }) && !/\b(by|to|from)\b/i.test(text) ? YES : doubt(`${quoted(value)} is there, but nothing says that it is ${field} that.`);
}

/**
 * A card shows its values with no captions, and a tester gives them names. Such a name can only mean
 * a value that is the one of its kind there, besides the card's own name.
 * @param {Found} found @param {Test} test
 */
function isOnlyValueLike(found, { match, value = '' }) {
  const record = found.item ? found.el : itemAround(found.el);
  if (!record || declaredRole(record) === 'row' || match !== 'is' || /\p{L}:(\s|$)/u.test(textOf(record)) || record.querySelector('dt')) return false;
  const pieces = piecesOf([record]).slice(1).filter((piece) => !closest(piece, (el) => el !== record && holds(record, el) && roleOf(el) === 'button') && !isStruckOut(piece)).map(textOfNode);
  const kindOf = (/** @type {string} */ text) => (soleQuantity(text)?.isDate ? 'date' : /\d/.test(text) ? 'figure' : 'words');
  const likes = pieces.filter((piece) => kindOf(piece) === kindOf(value));
  return likes.length === 1 && labelOf(likes[0]) === labelOf(value);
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
