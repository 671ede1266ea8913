// Starts and stops the recording of a document.

/** @param {boolean} isRestored the browser has kept the document, and shows it again */
function sayHello(isRestored) {
  tell({ kind: 'hello', text: arrival(isRestored), address: window === top ? location.href : undefined })?.then((state) => witnessWith(JSON.parse(state ?? 'null')));
}

Object.assign(calls, { witnessWith, checksOfPointed, news });
hookDispatch();
hookBar();
witnessMouse();
witnessKeys();
witnessReveals();
witnessFiles();
witnessDialogs();
witnessHistory();
addEventListener('pagehide', () => witnessing && look(endInput));
addEventListener('pageshow', ({ persisted }) => persisted && sayHello(true));
sayHello(false);
