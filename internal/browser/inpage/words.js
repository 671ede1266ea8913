// Texts are compared by their words. This is the twin of the Go package `words`.

const LONE = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]';
const JOINING = `(?:(?!${LONE})[\\p{L}\\p{N}\\p{M}])`;
const BRIDGE = `(?<=\\p{Nd})[.,:](?=\\p{Nd})|(?<=\\p{L})['-](?=\\p{L})(?!${LONE})`;
const WORD = new RegExp(`(?:(?<!${JOINING})-(?=\\p{Nd}))?${JOINING}(?:${JOINING}|${BRIDGE})*|\\S`, 'gu');
/** WORD for ASCII in lower case. Each new page would spend milliseconds on compiling the other. */
const ASCII_WORD = /(?:(?<![a-z\d])-(?=\d))?[a-z\d](?:[a-z\d]|(?<=\d)[.,:](?=\d)|(?<=[a-z])['-](?=[a-z]))*|\S/g;
const DECORATION = /^[:*.?!<>‹›«»←→↑↓\p{So}\p{Co}]/u;

/** One spelling for each quote, dash and ligature. @param {string} text */
const plainOf = (text) => text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[−‐–—]/g, '-')
  .replace(/\u00ad|\u200b|\u200e|\u200f|\ufeff|\ufe0f/g, '');

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => (/[^\s!-~]|\ufeff/.test(text) ? plainOf(text).toLowerCase().match(WORD) : text.toLowerCase().match(ASCII_WORD)) ?? [];

/** A name without the signs that only decorate it. @param {string} name */
function labelOf(name) {
  const all = wordsOf(name);
  const kept = [...all];
  while (kept.length > 1 && (DECORATION.test(kept[0]) || (kept[0] === '+' && !/^\p{Nd}/u.test(kept[1])))) kept.shift();
  while (kept.length && DECORATION.test(kept[kept.length - 1])) kept.pop();
  return (kept.length ? kept : all).join(' ');
}

/** @param {string} text @param {string} part */
function containsWords(text, part) {
  const wanted = wordsOf(part).join(' ');
  return wanted !== '' && ` ${wordsOf(text).join(' ')} `.includes(` ${wanted} `);
}

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** @param {string} text */
const linesOf = (text) => text.split('\n').map(oneLine).filter(Boolean);

/** The words in a class, an id or a file name. @param {string} code @returns {string[]} */
function codeWords(code) {
  return code.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** @param {string} word */
const singular = (word) => word.replace(/(?<=..)ies$/, 'y').replace(/(?<=x|ch|sh|ss)es$|(?<![su])s$/, '');

/** A name as it would be whatever its spaces and hyphens. @param {string} name */
const squeezed = (name) => name.normalize('NFKC').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
