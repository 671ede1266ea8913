// Selected text matters once a tool is used on it. No step names a part of a text, so it is told as the keys that select it.

/** Further than this, counting keys is no longer a step that a tester would keep. */
const MOST_KEYS = 60;

let toldSelection = '';

/** The text between an end of an editor and a selection, unless that is in another paragraph. @param {Element} editor @param {Range} selected @param {boolean} toEnd */
function textBeyond(editor, selected, toEnd) {
  const beyond = document.createRange();
  beyond.selectNodeContents(editor);
  if (toEnd) beyond.setStart(selected.endContainer, selected.endOffset);
  else beyond.setEnd(selected.startContainer, selected.startOffset);
  const paragraphOf = (/** @type {Node} */ node) => closest(elementAround(node), startsLine);
  const own = paragraphOf(selected.startContainer);
  const outermostPiece = piecesOf([editor]).at(toEnd ? -1 : 0);
  return own && own === paragraphOf(selected.endContainer) && outermostPiece && holds(own, outermostPiece) ? [...String(beyond)] : undefined;
}

/** @param {Element} editor @param {Range} selected @returns {Deed[]} */
function keysThatSelect(editor, selected) {
  const pressedIn = (/** @type {string} */ key) => deedOn(editor, 'look', 'press', { key });
  const { length } = [...String(selected)];
  if (squeezed(String(selected)) === squeezed(textOf(editor))) return [pressedIn('ControlOrMeta+a')];
  const [before, after] = [false, true].map((toEnd) => textBeyond(editor, selected, toEnd)?.length ?? Infinity);
  if (Math.max(Math.min(before, after), length) > MOST_KEYS) return [{ ...deedOf('select'), what: `the text of ${describe(editor)}` }];
  const [edge, arrow, times] = after <= before ? ['End', 'ArrowLeft', after] : ['Home', 'ArrowRight', before];
  return [pressedIn(`ControlOrMeta+${edge}`), ...times ? [{ ...deedOf('press', { key: arrow }), times }] : [], { ...deedOf('press', { key: `Shift+${arrow}` }), times: length }];
}

/** @param {Element} el what is used next @param {boolean} [isShortcut] it is the editor itself, with a shortcut */
function tellOfSelection(el, isShortcut) {
  const selection = getSelection();
  const editor = selection?.anchorNode && !selection.isCollapsed ? closest(elementAround(selection.anchorNode), isEditor) : null;
  if (!selection || !editor) return void (toldSelection = '');
  const isTool = isShortcut || (!holds(editor, el) && closest(el, (above) => roleOf(above) === 'toolbar' || (isPressable(above) && gapBetween(above, editor) < NEAR)));
  if (!isTool || toldSelection === String(selection) || latest?.deed.action?.key === 'ControlOrMeta+a') return;
  toldSelection = String(selection);
  for (const deed of keysThatSelect(editor, selection.getRangeAt(0))) report(deed, editor);
}
