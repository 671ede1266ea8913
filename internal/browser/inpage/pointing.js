// What a person means by the element under the mouse.

/** The field that an element is, draws, labels or is a part of. @param {Element} el @returns {Element | null} */
function fieldAt(el) {
  const label = closest(el, (above) => above instanceof HTMLLabelElement || (isPressable(above) && roleOf(above) !== ''));
  const own = closest(el, (above) => (isField(above) && roleOf(above) !== 'radiogroup') || above === label);
  const field = own instanceof HTMLLabelElement && !isField(own) ? own.control : own && isField(own) ? own : null;
  const around = closest(el, (above) => above === document.body || boxOf(above).height > boxOf(field ?? el).height + 300) ?? document.documentElement;
  const isWholeOf = (/** @type {Element} */ other) => (surfaceOf(other) !== other && holds(surfaceOf(other), el)) || [...segmentsOf(other), ...codeBoxesOf(other)].some((part) => holds(part, el));
  // A dropdown's frame may have the role, and the input in it the label.
  const labelled = field && !labelTextOf(field) && isDropdown(field) ? descendantsOf(field).filter((inner) => isField(inner) && !isToggle(inner) && labelTextOf(inner)) : [];
  return descendantsOf(around).find((other) => isField(other) && isWholeOf(other)) ?? (labelled.length === 1 ? labelled[0] : field);
}

/** @param {Element} holder */
const fieldsIn = (holder) => descendantsOf(holder).filter((inner) => isField(inner) && isShown(inner) && roleOf(inner) !== 'listbox' && inner.ariaHidden !== 'true');

/** The one field in the frame that is drawn round an element. @param {Element} el */
function fieldAround(el) {
  const holder = closest(el, (above) => boxOf(above).height > 120 || fieldsIn(above).length > 0);
  const fields = holder && boxOf(holder).height <= 120 ? outermost([...takesText(holder) ? [holder] : [], ...fieldsIn(holder)]) : [];
  return fields.length === 1 ? fields[0] : null;
}

/** The control that a click on an element works, or else the element. @param {Element} el */
function clickedAt(el) {
  const control = closest(el, (above) => isControl(above) || roleOf(above) === 'columnheader');
  // A script may listen on an icon inside a real button.
  const declared = control && !roleOf(control) ? closest(control, (above) => (CONTROL_ROLES.has(roleOf(above)) || roleOf(above) === 'columnheader') && textOfNode(above) === textOfNode(control)) : null;
  return declared ?? control ?? closest(el, (above) => !(above instanceof SVGElement) || above.localName === 'svg') ?? el;
}

/** @param {Element} el @param {Purpose} purpose @returns {Element} */
function meantAt(el, purpose) {
  if (/^(fill|choose|toggle)$/.test(purpose)) return fieldAt(el) ?? fieldAround(el) ?? clickedAt(el);
  if (/^(click|pick|upload)$/.test(purpose)) return fieldAt(el) ?? clickedAt(el);
  return closest(el, (above) => roleOf(above) === 'heading') ?? fieldAt(el) ?? (closest(el, (above) => CONTROL_ROLES.has(roleOf(above))) ? clickedAt(el) : el);
}

/** The element at a point or, in a frame, the point as that frame has it. @param {{x: number, y: number}} point */
function elementAtPoint({ x, y }) {
  const el = elementAt(x, y);
  if (!el || declaredRole(el) !== 'iframe') return { ref: el ? refOf(el) : 0 };
  const [left, top] = [boxOf(el).left + el.clientLeft + parseFloat(styleOf(el).paddingLeft), boxOf(el).top + el.clientTop + parseFloat(styleOf(el).paddingTop)];
  return { ref: refOf(el), inner: { x: x - left, y: y - top } };
}
