// Makes a task of the work that the browser does for the page, out of its sight: IndexedDB, caches, files and ciphers.

/** @template {EventTarget} T @param {string} label @param {T} target @param {string[]} endings the events that end its work */
function followEvents(label, target, endings) {
  const task = begin(label, '', { local: true });
  owners.set(target, task);
  for (const type of endings) target.addEventListener(type, () => end(task), { once: true });
  return target;
}

/** @param {object | undefined} prototype @param {string[]} names @param {(result: any, target: any) => unknown} change */
function changeResults(prototype, names, change) {
  for (const name of names) {
    const method = prototype && Reflect.get(prototype, name);
    if (!prototype || typeof method !== 'function') continue;
    Reflect.set(prototype, name, new Proxy(method, { apply: (original, target, args) => change(Reflect.apply(original, target, args), target) }));
  }
}

function hookStorage() {
  changeResults(IDBFactory.prototype, ['open', 'deleteDatabase'], (request) => followEvents('IndexedDB', request, ['success', 'error', 'blocked']));
  changeResults(IDBDatabase.prototype, ['transaction'], (transaction) => followEvents('IndexedDB', transaction, ['complete', 'abort']));
  changeResults(FileReader.prototype, ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'], (_, reader) => void followEvents('a file', reader, ['loadend']));
  const followAs = (/** @type {string} */ label) => (/** @type {Promise<unknown>} */ promise) => follow(begin(label, '', { local: true }), promise);
  changeResults(Blob.prototype, ['text', 'arrayBuffer', 'bytes'], followAs('a file'));
  changeResults(window.CacheStorage?.prototype, ['open', 'match', 'has', 'delete', 'keys'], followAs('a cache'));
  changeResults(window.Cache?.prototype, ['match', 'matchAll', 'add', 'addAll', 'put', 'delete', 'keys'], followAs('a cache'));
  changeResults(window.SubtleCrypto?.prototype, ['encrypt', 'decrypt', 'sign', 'verify', 'digest', 'generateKey', 'deriveKey', 'deriveBits', 'importKey', 'unwrapKey'], followAs('a cipher'));
}
