// Draws a stranger's HTML in an empty document, so that none of it runs, moves on or is fetched.
/** @param {string} html */
(html) => {
  // What a parser makes is inert until it joins a page.
  const parsed = new DOMParser().parseFromString(html, 'text/html');
  for (const el of parsed.querySelectorAll('script, meta, link, iframe, frame, object, embed')) el.remove();
  for (const el of parsed.querySelectorAll('noscript')) el.replaceWith(...el.childNodes);
  const policy = Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:" });
  // A policy outlasts its element.
  document.head.append(policy);
  document.documentElement.replaceWith(parsed.documentElement);
};
