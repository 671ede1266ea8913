// An installed Firefox starts a drag and drop for the remote mouse, but never ends it. So its own is called off
// as it starts, and the mouse's events are turned into those that the HTML standard gives a drag.
(() => {
  /** @type {{source: EventTarget, data: DataTransfer, over?: EventTarget, takesDrop?: boolean} | undefined} */
  let drag;
  const swallow = (/** @type {Event} */ event) => (event.stopImmediatePropagation(), event.preventDefault());

  /** Reports whether the page has cancelled it. @param {string} type @param {EventTarget | undefined} target @param {MouseEvent} mouse @param {EventTarget} [relatedTarget] */
  function send(type, target, { clientX, clientY, screenX, screenY, ctrlKey, shiftKey, altKey, metaKey, buttons }, relatedTarget) {
    const init = { clientX, clientY, screenX, screenY, ctrlKey, shiftKey, altKey, metaKey, buttons, relatedTarget, view: window };
    const event = new DragEvent(type, { ...init, bubbles: true, composed: true, cancelable: true });
    // The constructor would give each event a copy of its own.
    Object.defineProperty(event, 'dataTransfer', { value: drag?.data });
    return target?.dispatchEvent(event) === false;
  }

  /** @param {DragEvent} event */
  function start(event) {
    swallow(event);
    drag = { source: event.composedPath()[0], data: new DataTransfer() };
    // Links and images bring data of their own.
    for (const type of event.dataTransfer?.types ?? []) drag.data.setData(type, event.dataTransfer?.getData(type) ?? '');
    if (send('dragstart', drag.source, event)) drag = undefined;
    else drag.source.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, composed: true, isPrimary: true, pointerType: 'mouse' }));
  }

  /** @param {NonNullable<typeof drag>} held @param {MouseEvent} event */
  function move(held, event) {
    const [left, over] = [held.over, event.composedPath()[0]];
    send('drag', held.source, event);
    if (over !== left) {
      send('dragenter', over, event, left);
      send('dragleave', left, event, over);
    }
    [held.over, held.takesDrop] = [over, send('dragover', over, event)];
  }

  /** @param {NonNullable<typeof drag>} held @param {MouseEvent} event */
  function release(held, event) {
    send(held.takesDrop ? 'drop' : 'dragleave', held.over, event);
    if (!held.takesDrop) held.data.dropEffect = 'none';
    else if (held.data.dropEffect === 'none') held.data.dropEffect = 'move';
    send('dragend', held.source, event);
    // The click that follows the release belongs to the drag too.
    setTimeout(() => (drag = undefined));
  }

  addEventListener('dragstart', (event) => event.isTrusted && start(event), true);
  for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'mousemove', 'mouseup', 'mouseover', 'mouseout', 'click'])) {
    addEventListener(type, (event) => {
      if (!drag || !event.isTrusted) return;
      event.stopImmediatePropagation();
      if (type === 'mousemove') move(drag, event);
      if (type === 'mouseup') release(drag, event);
      if (type === 'click') event.preventDefault();
    }, true);
  }
})();
