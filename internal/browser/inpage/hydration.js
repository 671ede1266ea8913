// A page that is drawn on the server takes input before its scripts do. They may then wipe that, or never learn of it.

/** What has been typed into this document before its first click or key of any other kind. @type {Map<Element, {value: string, unheard?: boolean}>} */
const earlyInput = new Map();
let isEarly = true;

function hookEarlyInput() {
  const end = () => {
    isEarly = false;
    earlyInput.clear();
  };
  addEventListener('pointerdown', end, true);
  addEventListener('keydown', (event) => /^(Enter|Escape)$/.test(event.key) && end(), true);
  addEventListener('input', (event) => {
    const [field] = event.composedPath();
    if (isEarly && event.isTrusted && (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && field.matches(TAKES_KEYS)) earlyInput.set(field, { value: field.value });
  }, true);
  // A field that has gone by the end of its own event was drawn anew in answer to it.
  addEventListener('input', (event) => {
    const [field] = event.composedPath();
    if (field instanceof Element && !field.isConnected) earlyInput.delete(field);
  });
}

/** Notes that a script starts to listen for input only now, of its own accord. @param {EventTarget} listener */
function noteLateListener(listener) {
  if (window.event instanceof UIEvent || currentCause()?.opening === false) return;
  for (const [field, input] of earlyInput) input.unheard ||= listener instanceof Node && listener.contains(field);
}

/** The field that stands where another was drawn anew. @param {Element} field */
function redrawnAs(field) {
  const isLike = (/** @type {Element} */ other) => ['id', 'name', 'type', 'placeholder', 'aria-label'].every((name) => other.getAttribute(name) === field.getAttribute(name));
  const like = field.isConnected ? [field] : [...document.querySelectorAll(field.localName)].filter(isLike);
  return like.length === 1 ? /** @type {HTMLInputElement} */ (like[0]) : undefined;
}

/** The early input that the page's own start has lost. What the page does about the input itself is the app's behaviour, and stands. */
function lostInput() {
  return [...earlyInput].flatMap(([old, { value, unheard }]) => {
    const field = redrawnAs(old);
    return field && value && isDrawn(field) && !isDisabled(field) && (unheard || (field.value === '' && (startedLate || field !== old))) ? [{ field, value }] : [];
  });
}

/** Whether work that began as the page loaded has run since the first input. */
let startedLate = false;

/** @param {Task} task */
function noteLateWork(task) {
  startedLate ||= earlyInput.size > 0 && task.opening && !task.periodic;
}

/** Enters it again, once. @returns {Routine<void>} */
function* enterLostInput() {
  const [lost, focused] = [lostInput(), focusedElement()];
  if (!lost.length) return;
  isEarly = false;
  earlyInput.clear();
  for (const { field, value } of lost) {
    yield moveOn('fill', field, { text: '' });
    yield moveOn('fill', field, { text: value });
  }
  if (focused instanceof HTMLElement) focused.focus();
}
