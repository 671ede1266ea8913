// Truth has three values, ordered so that "and" is the least, "or" the greatest and "not" the mirror.
// A claim and its denial can then never both be YES.

const NO = 0;
const UNSURE = 0.5;
const YES = 1;

/** Why the look at hand has been unsure, in order. @type {string[]} */
const doubts = [];

/** @param {string} why */
function doubt(why) {
  doubts.push(why);
  return UNSURE;
}

/** @param {unknown} so */
const truthOf = (so) => (so ? YES : NO);

/** @param {number} truth @param {boolean} [not] */
const unless = (truth, not) => (not ? YES - truth : truth);

/** @template T @param {T[]} things @param {(thing: T, i: number) => number} test */
function anyOf(things, test) {
  let truth = NO;
  for (let i = 0; i < things.length && truth < YES; i++) truth = Math.max(truth, test(things[i], i));
  return truth;
}

/** @template T @param {T[]} things @param {(thing: T, i: number) => number} test */
const allOf = (things, test) => YES - anyOf(things, (thing, i) => YES - test(thing, i));

/** The answer that holds whichever of several readings is meant. @param {number[]} answers @param {string} why */
const agreed = (answers, why) => (new Set(answers).size === 1 ? answers[0] : doubt(why));

/** @param {string} text */
const quoted = (text) => `"${text.length > 160 ? `${oneLine(text).slice(0, 160)}…` : oneLine(text)}"`;
