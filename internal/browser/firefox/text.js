// In an installed Firefox, Playwright inserts text by setting a field's value from a script. That passes over
// maxlength, fires no change event, and is ignored by frameworks that track the value. Editing commands do all that.
(() => {
  /** Returns the frame that has the focus, if one has, and Playwright then asks there. @param {string} text */
  function insertText(text) {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused?.matches('iframe, frame')) return focused;
    // A command sends no beforeinput, on which rich text editors act.
    const before = new InputEvent('beforeinput', { inputType: 'insertText', data: text, bubbles: true, cancelable: true, composed: true });
    if (focused?.dispatchEvent(before)) document.execCommand('insertText', false, text);
    return undefined;
  }
  Object.defineProperty(window, '__pw_bidiInsertText', { get: () => insertText, set() {} });
})();
