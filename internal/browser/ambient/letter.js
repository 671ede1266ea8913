// Reads the mail on an inert page for its links and codes. Addresses in its text become links, as a mail program makes them.
/** @param {{subject: string, plain?: string, after?: string, length?: number, about?: string, sought?: string[]}} question */
({ subject, plain = '', after = '', length = 0, about = '', sought = [] }) => {
  const ADDRESS = /https?:\/\/[^\s<>"]+/gi;

  /** Leaves the signs of the sentence round an address. @param {string} address @returns {string} */
  function trimmed(address) {
    const opener = { ')': '(', ']': '[' }[address.at(-1) ?? ''];
    return /[.,;:!?'’”]$/.test(address) || (opener && !address.includes(opener)) ? trimmed(address.slice(0, -1)) : address;
  }

  /** @param {Text} node */
  function makeLinks(node) {
    for (const { 0: found, index } of [...node.data.matchAll(ADDRESS)].reverse()) {
      const text = node.splitText(index);
      text.splitText(trimmed(found).length);
      const link = Object.assign(document.createElement('a'), { href: text.data });
      text.replaceWith(link);
      link.append(text);
    }
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  texts.filter((node) => !node.parentElement?.closest('a[href], style, textarea')).forEach(makeLinks);
  const shown = document.body.innerText;

  /** The words that lead up to an address which stands in the text. @param {string} address */
  const captionOf = (address) => shown.slice(0, Math.max(shown.indexOf(address), 0)).trimEnd().split(ADDRESS).at(-1)?.split(/\n\s*\n|[.!?]\s+(?=\S)/).at(-1) ?? '';

  /** @param {string} some */
  const wordsIn = (some) => ` ${some.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''}`;
  const stemsIn = (/** @type {string} */ some) => wordsIn(some).split(' ').slice(1).map((word) => word.replace(/^(\p{L}{3,}?)(ication|ation|ion|ing|ed|e|y)$/u, '$1'));
  const CONTRARY = /\b(?:not?|never|cannot|unable|undo|stop|error)\b|n['’]t\b|\b(?:fail|cancel|revo[kc]|reject|declin|den[iy]|expired|unsuccess)/gi;

  /** Whether a name has each word of the description in some form, and does not turn it round. @param {string} name */
  const isAbout = (name, address = '') => !about || (stemsIn(about).every((stem) => wordsIn(`${name} ${address}`).includes(` ${stem}`)) &&
    (name.toLowerCase().match(CONTRARY) ?? []).every((word) => about.toLowerCase().includes(word)));

  const links = [...document.links].filter((link) => link.checkVisibility({ visibilityProperty: true }) && !/^(mailto:|tel:|sms:|#|$)/i.test(link.getAttribute('href') ?? '')).map((link) => {
    const name = (link.innerText.trim() || link.ariaLabel || link.querySelector('img')?.alt || link.title).replace(/\s+/g, ' ');
    const bare = /^https?:\/\//i.test(name);
    const caption = bare ? captionOf(name).replace(/\s+/g, ' ').trim() : name;
    return { address: link.href, written: link.getAttribute('href'), name: caption, bare, isAbout: isAbout(caption, link.href) };
  });

  const CODE_WORD = /(?<!(zip|post|postal|area|promo|discount|coupon|voucher|tracking|product|error|sort|country) )\b(code|passcode|pin|otp|token|one.time password)\b/i;
  const OTHER_NUMBER = /(#|©|\(c\)|\b(order|invoice|ticket|account|booking|reference|ref|number|no|phone|tel|call|copyright|in|since|(zip|post|postal|area|promo|discount|coupon|voucher|tracking|product|error|sort|country) code)( is)?)[\s.:]*$/i;
  // No part of an amount, a date, a time or a longer number.
  const CODE = /(?<![\p{L}\p{N}\p{Sc}+]|[\p{L}\p{N}][-.,:/]|\d |\p{Sc} )(\d{3}[ -]\d{3}|\d{4} \d{4}|\d( \d){3,7}|[A-Za-z\d]+(-[A-Za-z\d]+)*)(?![\p{L}\p{N}%]|[-.,:/][\p{L}\p{N}]| \d{3}| ?\p{Sc})/gu;
  const text = `${subject}\n\n${shown}`.replace(ADDRESS, '…').replace(/(?<!\S)\S+@\S+/g, '…').replace(/[^\S\n]+/g, ' ');
  const candidates = [...text.matchAll(CODE)].flatMap(({ 0: written, index }) => {
    const code = written.replaceAll(' ', '');
    const size = code.replaceAll('-', '').length;
    if (size < 4 || size > 64 || (length && size !== length) || /^\d{4}-\d\d-\d\d$|^\d+-?[a-z]{2,}$/.test(code)) return [];
    const [before, rest] = [text.slice(Math.max(index - 200, 0), index), text.slice(index + written.length, index + 200)];
    const isAnnounced = /\b(code|passcode|pin|otp|token)( is:?|:)\s*$/i.test(before);
    return /\d/.test(code) || (/^[A-Z-]+$/.test(code) && (isAnnounced || after)) ? [{ code, before, rest, isAnnounced }] : [];
  });

  /** @param {typeof candidates[number]} candidate */
  function isCalledCode({ code, before, rest, isAnnounced }) {
    const sentence = before.trimEnd().split(/[.!?]\s|\d{4}/).at(-1) ?? '';
    const standsAlone = /\n ?$/.test(before) && /^ ?(\n|$)/.test(rest);
    if (standsAlone) return CODE_WORD.test(text);
    if (/^(19|20)\d\d$/.test(code) && !isAnnounced) return false;
    return CODE_WORD.test(sentence.split('\n').at(-1) ?? '') || (/^ (is|as) /.test(rest) && CODE_WORD.test(rest.split(/[.!?\n]/)[0]));
  }

  const possible = candidates.filter(({ before }) => (after ? [wordsIn(after), `${wordsIn(after)} is`].some((end) => wordsIn(before).endsWith(end)) : !OTHER_NUMBER.test(before.replace(/\b(sign|log)(ging|ing)?[ -]in\b/gi, 'enter'))));
  const called = after ? possible : possible.filter(isCalledCode);
  // In another language, nothing is called a code.
  const likely = called.length ? called : possible.filter(({ code }) => /^\d{6,8}$/.test(code));
  // Where the place of the code holds none, another number is no stand-in.
  const isLeftOut = !after && /\b(code|passcode|otp|token)( is)?:/i.test(text) && !candidates.some(({ isAnnounced, before }) => isAnnounced && /:\s*$/.test(before));

  const holds = (/** @type {string} */ some, /** @type {string} */ words) => (wordsIn(words).trim() ? `${wordsIn(some)} `.includes(`${wordsIn(words)} `) : some.includes(words));
  const rest = [subject, plain, ...texts.filter((node) => !node.parentElement?.closest('style')).map(({ data }) => data), ...links.map(({ address }) => address)];
  return {
    links, codes: isLeftOut ? [] : [...new Set(likely.map(({ code }) => code))], isAbout: isAbout(subject),
    elsewhere: sought.find((words) => !holds(shown, words) && rest.some((some) => holds(some, words))) ?? '',
  };
};
