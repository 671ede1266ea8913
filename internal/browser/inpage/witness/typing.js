// Keys. All that goes into one field is one deed, which is told again as the value grows.

/** The field that is being filled. @type {{field: Element, box: Element, deed: Deed, before?: string, told?: string} | null} */
let entry = null;
/** A field that shows its password is still a password field. @type {WeakSet<Element>} */
const passwordFields = new WeakSet();

function rememberPasswordFields() {
  for (const root of [document, ...[...shadowRoots].flatMap((one) => one.deref() ?? [])]) root.querySelectorAll('input[type=password]').forEach((el) => passwordFields.add(el));
}

/** @param {Element} field @param {Element} box the part of it that takes the keys */
function enteredIn(field, box) {
  const isPlain = (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) && !segmentsOf(field).length && !codeBoxesOf(field).length && !isDocumentField(field);
  return isPlain && roleOf(field) !== 'slider' ? box.value : valueOf(field) ?? '';
}

/** @param {Element} box @param {boolean} [isLate] the value has changed already */
function beginEntry(box, isLate) {
  const field = widgetHolding(box) ?? fieldAt(box) ?? box;
  if (entry?.field === field && (entry.told === undefined || latest?.deed.id === entry.deed.id)) return void (entry.box = box);
  beginGesture(box);
  if (roleOf(field) !== 'slider') openWidgetAt(box, field, field);
  const now = isLate ? undefined : enteredIn(field, box);
  // A click back into the field, to correct it, begins no new step.
  const again = latest?.el === field && latest.deed.kind === 'fill' && !isRichText(field) && now ? latest.deed : undefined;
  const own = again ? { field, box, deed: again, told: now } : { field, box, deed: deedOn(field, 'fill', 'fill'), before: now };
  countGesture(box);
  entry = own;
  followUps.add(() => {
    if (entry === own) readEntry(false);
    entry = null;
  });
}

/** Whether a field is a rich text, to which "type" adds. A code editor would indent what is typed. @param {Element} field */
const isRichText = (field) => isDocumentField(field) && !paintedFrameOf(keyTakerOf(field));

/** @param {boolean} isPersonsOwn an app may empty a field by itself, once it has taken the value */
function readEntry(isPersonsOwn) {
  if (!entry?.box.isConnected) return;
  const { field, box, deed, before = '', told } = entry;
  const value = enteredIn(field, box);
  if (value === (told ?? before) || (!value && !isPersonsOwn)) return;
  entry.told = value;
  const adds = isRichText(field) && value.startsWith(before);
  const text = adds ? value.slice(before.length).replace(/^\n/, '') : value;
  const isTyped = (adds || !isDocumentField(field)) && roleOf(field) !== 'slider' && !segmentsOf(field).length && !/^(date|time|datetime-local|month|week|color)$/.test(box.getAttribute('type') ?? '');
  if (value === entry.before) return void retract(deed);
  if (!text && adds) return;
  report({ ...deed, kind: text ? 'fill' : 'clear', action: text ? { value: text, keys: isTyped } : {}, secret: passwordFields.has(box) || isPassword(box) }, field);
}

/** An editor draws the text itself, and a mask rewrites it. @param {boolean} [isPersonsOwn] */
const readEntrySoon = (isPersonsOwn = false) => nextPaint().then(() => look(() => readEntry(isPersonsOwn)));

/** @param {Element} el */
const takesEntry = (el) => el.matches(TAKES_KEYS) || (el instanceof HTMLElement && el.isContentEditable) || /^(spinbutton|slider)$/.test(declaredRole(el));

/** @param {Event} event */
function onInput(event) {
  const el = targetOf(event);
  if (el instanceof HTMLSelectElement) return event.type === 'input' ? chooseNativelyByHand(el) : undefined;
  // The arrow keys choose a radio button with no click.
  if (el && roleOf(el) === 'radio' && event.isTrusted && latest?.el !== el && latest?.el !== fieldAt(el)) return void tick(el);
  if (!el || !takesEntry(el)) return;
  beginEntry(el, event.type === 'input');
  if (event.type === 'input') readEntry(true);
  readEntrySoon(entry !== null && isDocumentField(entry.field));
}

/** The key or chord as a step names it. @param {KeyboardEvent} event */
function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isSign = key.length === 1 && key !== ' ';
  const modifiers = [(ctrlKey || metaKey) && 'ControlOrMeta', altKey && 'Alt', shiftKey && (!isSign || /\p{L}/u.test(key)) && 'Shift'];
  return [...modifiers.filter(Boolean), isSign ? key.toLowerCase() : key.replace(' ', 'Space')].join('+');
}

const COMMAND_KEY = /(^|\+)(Enter|Escape|Space|Delete|Backspace|Arrow\w+|F([2-46-9]|10)|[!-~])$/;
/** The browser's own shortcuts, and those that only move the caret or the text. */
const OWN_CHORD = /^(Alt\+Arrow(Left|Right)|ControlOrMeta\+(Shift\+)?[-+=0-9lnrtw]|ControlOrMeta\+Shift\+[cij])$/;
const EDITING_CHORD = /(^|\+)(Backspace|Delete|Space|Arrow\w+)$|^(Alt\+|Shift\+|ControlOrMeta\+Alt\+)*.$|^ControlOrMeta\+(Shift\+)?[acvxyz]$/;

/** Whether a key in a field does more than edit its text. @param {Element} box @param {string} chord */
function isCommandIn(box, chord) {
  const field = fieldAt(box) ?? box;
  if (/^(Shift\+)?Enter$/.test(chord)) return isRichText(field) || (box.localName !== 'textarea' && !isDocumentField(field)) || (chord === 'Enter' && box.matches('[enterkeyhint=send]'));
  return (/^Arrow(Up|Down)$/.test(chord) && (roleOf(box) === 'combobox' || openList() !== undefined)) || (chord === 'ControlOrMeta+a' && isRichText(field)) || !EDITING_CHORD.test(chord);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const [el, chord] = [focusedElement(), chordOf(event)];
  if (event.isComposing || el instanceof HTMLSelectElement || OWN_CHORD.test(chord)) return;
  tellIfKeyTookText();
  if (el instanceof HTMLInputElement && el.value && /^(Tab|Space|[^\p{L}\p{N}])$/u.test(chord)) watchKey(el, chord);
  if (el && takesEntry(el) && !isReadOnly(el) && !(COMMAND_KEY.test(chord) && isCommandIn(el, chord))) {
    if (/^(Tab|Shift\+Tab|(ControlOrMeta|Shift|Alt)\+(Control|Meta|Shift|Alt))$/.test(chord)) return;
    if (/^(Backspace|Delete)$/.test(chord) && el instanceof HTMLInputElement && !el.value && chipsOf(fieldAt(el) ?? el).length) {
      beginGesture(el);
      return watchForRemoval(el);
    }
    beginEntry(el);
    return chord === 'Enter' && el instanceof HTMLTextAreaElement ? tellIfEnterSends(el) : void readEntrySoon(/Backspace|Delete/.test(chord));
  }
  if (el && roleOf(el) === 'radio' && el.localName === 'input' && chord.startsWith('Arrow')) return endGesture();
  if (!COMMAND_KEY.test(chord)) return;
  beginGesture(el);
  if (el && /^ControlOrMeta\+(?!a$)/.test(chord)) tellOfSelection(el, true);
  const works = el && CONTROL_ROLES.has(roleOf(el)) && !takesEntry(el) && (chord === 'Space' ? roleOf(el) !== 'link' : chord === 'Enter' && !isToggle(el));
  const isChoice = chord === 'Enter' && takeHighlighted();
  if (works && !isChoice) pressOn(el);
  else if (!isChoice) pressKey(el, chord);
  countGesture(el);
}

/** A key outside a field may only scroll the page. @param {Element | null} el @param {string} key */
function pressKey(el, key) {
  const field = el && fieldAt(el);
  const isNamed = field && field !== latest?.el && !widgetHolding(el) && key !== 'Escape';
  const deed = isNamed ? deedOn(field, 'look', 'press', { key }) : deedOf('press', { key });
  if (field && isDropdown(field) && !widgetHolding(el)) openWidgetAt(el, field, field);
  if (field || !/^(Shift\+)?(Arrow\w+|Space|Backspace)$|^ControlOrMeta\+[acf]$/.test(key)) return report(deed, field ?? undefined);
  const before = changes;
  afterwards(TIME_TO_REACT, () => changes !== before && report(deed));
}

/** The last key, if it may make a tag or a choice of what was typed. @type {{box: HTMLInputElement, key: string, value: string} | null} */
let watchedKey = null;

/** @param {HTMLInputElement} box @param {string} key */
function watchKey(box, key) {
  watchedKey = { box, key, value: box.value };
  afterwards(TIME_TO_REACT, tellIfKeyTookText);
}

/** A field that a comma or Tab empties has taken its text, so that key is a step of its own. */
function tellIfKeyTookText() {
  const watched = watchedKey;
  watchedKey = null;
  if (!watched || latest?.deed.kind !== 'fill' || (watched.box.isConnected && watched.box.value !== '') || codeBoxesOf(latest.el ?? watched.box).length) return;
  entry = null;
  report({ ...latest.deed, action: { ...latest.deed.action, value: watched.value } }, latest.el);
  report(deedOf('press', { key: watched.key }), latest.el);
}

/** The fill that the app was last told to be final, by a change event, and the page's count of changes then. @type {{id: string, changes: number} | undefined} */
let committed;

/** Many an app takes a value only as the focus leaves. In a replay the next action sees to that, and a check does not. */
function tellIfCommitted() {
  if (latest?.deed.kind !== 'fill' || latest.deed.id !== committed?.id || !latest.deed.action?.keys || !latest.el || !stays(latest.el)) return;
  report({ ...deedOf('blur'), ways: latest.deed.ways, what: latest.deed.what }, latest.el);
}

/** The same goes for a button that the app has readied only since. @param {Element} hit */
function tellIfReadiedByCommit(hit) {
  if (committed && committed.changes !== changes && roleOf(clickedAt(hit)) === 'button') tellIfCommitted();
}

/** In a chat's box Enter sends the text, and adds no line. @param {HTMLTextAreaElement} area */
function tellIfEnterSends(area) {
  const { value } = area;
  afterwards(50, () => area.value.length <= value.length && report(deedOf('press', { key: 'Enter' }), area));
}

function witnessKeys() {
  witness('keydown', onKeyDown);
  witness('beforeinput', onInput);
  witness('input', onInput);
  witness('paste', onInput);
  witness('change', (event) => {
    if (latest?.el && holds(latest.el, targetOf(event) ?? document)) committed = { id: latest.deed.id, changes };
  });
}
