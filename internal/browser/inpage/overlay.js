// What rote itself draws on a page, for a person. It is in a shadow root that nothing here reads, so no step sees it.

/** @type {{host: HTMLElement, root: ShadowRoot} | undefined} */
let overlay;

/** The overlay's root, on top of the page. */
function overlayRoot() {
  if (!overlay) {
    const host = document.createElement(OVERLAY);
    // The app's own rules must not reach it, and a policy against inline styles lets these through.
    host.style.cssText = 'all: initial !important; display: block !important; position: fixed !important; width: 0 !important; height: 0 !important; z-index: 2147483647 !important';
    host.popover = 'manual';
    overlay = { host, root: attachUnreadShadow.call(host, { mode: 'closed' }) };
    styleOverlay(':host::backdrop { display: none !important } * { box-sizing: border-box } [hidden] { display: none !important }');
  }
  // A modal dialog lets nothing outside it be clicked.
  const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement;
  if (overlay.host.parentNode !== parent) parent.append(overlay.host);
  if (!overlay.host.matches(':popover-open')) overlay.host.showPopover();
  return overlay.root;
}

/** @param {string} rules */
function styleOverlay(rules) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  overlay?.root.adoptedStyleSheets.push(sheet);
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function drawn(tag, className, ...children) {
  const el = document.createElement(tag);
  el.className = className;
  el.append(...children);
  return el;
}

function removeEmptyOverlay() {
  if (overlay && !overlay.root.firstChild) overlay.host.remove();
}
