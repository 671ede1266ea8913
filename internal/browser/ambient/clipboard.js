// Gives a scenario a clipboard of its own. The browser has one for all its contexts, so what
// a page copies is handed to the host, and whatever it reads or pastes comes from there.
(() => {
  /** @typedef {Record<string, string>} Content by media type; what is no text is a data: URL */
  const now = performance.now.bind(performance);
  const stamp = () => performance.timeOrigin + now();
  const isText = (/** @type {string} */ type) => !type.startsWith('image/');

  /** Settling waits for timers, so one runs for as long as the work does. @template T @param {Promise<T>} work */
  function awaited(work) {
    let timer = 0;
    const hold = () => { timer = setTimeout(hold, 400); };
    hold();
    return work.finally(() => clearTimeout(timer));
  }

  /** @param {string} name @param {unknown} [argument] @returns {Promise<string>} */
  const host = (name, argument) => Reflect.get(window, '__roteHost')(name, JSON.stringify(argument ?? null));
  /** Calls can overtake each other, so each says when it was made. @param {Content} content */
  const put = (content, at = stamp()) => awaited(host('copy', { content, at })).then(() => {});
  /** Hands over what the last copy event has left. @type {(() => void) | undefined} */
  let finishCopy;
  /** @type {Promise<void> | undefined} */
  let copying;

  /** @returns {Promise<Content>} */
  async function take() {
    finishCopy?.();
    await copying;
    return JSON.parse(await host('paste')) ?? {};
  }

  /** @param {string} type @param {string} value */
  const blobOf = (type, value) => new Blob([isText(type) ? value : Uint8Array.from(atob(value.split(',')[1]), (byte) => byte.charCodeAt(0))], { type });

  /** @param {string} type @param {Blob} blob @returns {Promise<string>} */
  const valueOf = (type, blob) => (isText(type) ? blob.text() : new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  }));

  /** A frame that its page has not allowed the clipboard is refused, as it is for a person. @param {string} feature */
  function demand(feature) {
    if (Reflect.get(document, 'featurePolicy')?.allowsFeature(feature) === false) throw new DOMException('The Clipboard API has been blocked by a permissions policy.', 'NotAllowedError');
  }

  if (navigator.clipboard) {
    Object.assign(Object.getPrototypeOf(navigator.clipboard), {
      async writeText(/** @type {string} */ text) {
        demand('clipboard-write');
        await (copying = put({ 'text/plain': String(text) }));
      },
      async write(/** @type {ClipboardItem[]} */ [item]) {
        demand('clipboard-write');
        const at = stamp();
        const entries = await awaited(Promise.all(item.types.map(async (type) => [type, await valueOf(type, await item.getType(type))])));
        await (copying = put(Object.fromEntries(entries), at));
      },
      async readText() {
        demand('clipboard-read');
        return (await awaited(take()))['text/plain'] ?? '';
      },
      async read() {
        demand('clipboard-read');
        const entries = Object.entries(await awaited(take()));
        return entries.length ? [new ClipboardItem(Object.fromEntries(entries.map(([type, value]) => [type, blobOf(type, value)])))] : [];
      },
    });
  }

  /** What the browser would copy now. @returns {Content} */
  function selected() {
    let field = document.activeElement;
    while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
    const selection = getSelection();
    const text = String(selection ?? '');
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      if (field.type === 'password') return {};
      const part = field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0);
      if (part && (!text || selection?.getRangeAt(0).collapsed)) return { 'text/plain': part };
    }
    if (!text || !selection?.rangeCount) return {};
    const holder = document.implementation.createHTMLDocument().body;
    holder.append(selection.getRangeAt(0).cloneContents());
    return holder.childElementCount ? { 'text/plain': text, 'text/html': holder.innerHTML } : { 'text/plain': text };
  }

  /** Follows the page's own listeners, which may change the selection, give other data or stop the event. @param {ClipboardEvent} event */
  function onCopy(event) {
    const data = event.clipboardData;
    if (!event.isTrusted || !data) return;
    finishCopy?.();
    const [at, done] = [stamp(), new AbortController()];
    /** @type {Content} */
    let given = {};
    let selection = selected();
    const look = () => {
      given = Object.fromEntries(data.types.map((type) => [type, data.getData(type)]));
      selection = selected();
    };
    data.setData = (type, value) => {
      DataTransfer.prototype.setData.call(data, type, value);
      look();
    };
    for (const node of event.composedPath()) node.addEventListener(event.type, look, { signal: done.signal });
    finishCopy = () => {
      finishCopy = undefined;
      done.abort();
      const content = event.defaultPrevented ? given : selection;
      if (Object.keys(content).length) copying = put(content, at);
    };
    setTimeout(() => finishCopy?.());
  }

  /** Does what the browser does for a paste, with the scenario's content. @param {EventTarget} target @param {Content} content */
  function paste(target, content) {
    const data = new DataTransfer();
    for (const [type, value] of Object.entries(content)) {
      if (isText(type)) data.setData(type, value);
      else data.items.add(new File([blobOf(type, value)], type.replace('/', '.'), { type }));
    }
    const bubbling = { bubbles: true, cancelable: true, composed: true };
    // Firefox's constructor takes no data.
    if (!target.dispatchEvent(Object.defineProperty(new ClipboardEvent('paste', bubbling), 'clipboardData', { value: data }))) return;
    const isPlain = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const [text, html] = [content['text/plain'] ?? '', isPlain ? '' : content['text/html']];
    if (!text && !html) return;
    if (!target.dispatchEvent(new InputEvent('beforeinput', { ...bubbling, inputType: 'insertFromPaste', ...isPlain ? { data: text } : { dataTransfer: data } }))) return;
    if (html) document.execCommand('insertHTML', false, html);
    else document.execCommand('insertText', false, target instanceof HTMLInputElement ? text.replace(/[\r\n]+$/, '').replace(/\r?\n/g, ' ') : text);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // From the window, a target inside a shadow root shows as its host.
    let target = /** @type {Element} */ (event.target);
    while (target.shadowRoot?.activeElement) target = target.shadowRoot.activeElement;
    awaited(take().then((content) => paste(target, content)));
  }

  function listen() {
    addEventListener('copy', onCopy, true);
    addEventListener('cut', onCopy, true);
    addEventListener('paste', onPaste, true);
  }
  listen();
  // Editors write their frame with document.open, which drops all listeners.
  new MutationObserver(listen).observe(document, { childList: true });
})();
