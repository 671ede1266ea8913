// Uploads. A page is never told where a file is, so its content goes to rote.

/** In bytes. */
const LARGEST_UPLOAD = 20 * 2 ** 20;

/** The click by which the app has opened the file chooser. @type {{input: Element, deed: Deed} | null} */
let chooserClick = null;
/** @type {WeakSet<Event>} */
const toldUploads = new WeakSet();

/** @param {File} file @returns {Promise<{name: string, data?: string}>} */
function contentOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ name: file.name, data: typeof reader.result === 'string' ? reader.result.slice(reader.result.lastIndexOf(',') + 1) : undefined });
    if (file.size > LARGEST_UPLOAD) resolve({ name: file.name });
    else reader.readAsDataURL(file);
  });
}

/** @param {Element} input @param {File[]} files */
function tellUpload(input, files) {
  beginGesture(null);
  const click = chooserClick?.input === input && latest?.deed.id === chooserClick.deed.id ? chooserClick.deed : undefined;
  const own = input.isConnected ? deedOn(input, 'upload', 'upload') : deedOf('upload');
  const isNamed = (/** @type {Way} */ way) => Boolean(way.target.called);
  const ways = [...own.ways?.filter(isNamed) ?? [], ...click?.ways ?? [], ...own.ways ?? []];
  const deed = { ...own, ways, what: describe(input), replaces: click && [click.id], files: files.map(({ name }) => ({ name })) };
  widget = null;
  report(deed, input);
  countGesture(null);
  Promise.all(files.map(contentOf)).then((contents) => tell({ kind: 'contents', id: deed.id, files: contents }));
}

/** @param {Event} event */
function onFilesChosen(event) {
  const input = targetOf(event);
  if (!(input instanceof HTMLInputElement) || !input.files?.length || toldUploads.has(event)) return;
  toldUploads.add(event);
  tellUpload(input, [...input.files]);
}

/** A zone that takes dropped files nearly always has a field for them too. @param {DragEvent} event */
function onFilesDropped(event) {
  const [zone, files] = [targetOf(event), [...event.dataTransfer?.files ?? []]];
  const inputIn = (/** @type {Element} */ el) => elementsIn([el]).find((inner) => roleOf(inner) === 'file');
  if (zone && files.length && roleOf(zone) !== 'file') tellUpload(inputIn(closest(zone, inputIn) ?? zone) ?? zone, files);
}

function witnessFiles() {
  witness('change', onFilesChosen);
  witness('drop', onFilesDropped);
  // A field that a script has made for the moment is in no document, and its events reach no window.
  for (const name of /** @type {const} */ (['click', 'showPicker'])) {
    const open = HTMLInputElement.prototype[name];
    HTMLInputElement.prototype[name] = function () {
      if (witnessing && this.type === 'file') {
        look(endGesture);
        chooserClick = latest && latest !== latestBefore ? { input: this, deed: latest.deed } : null;
        this.addEventListener('change', (event) => look(() => onFilesChosen(event)), { capture: true, once: true });
      }
      return open.call(this);
    };
  }
}
