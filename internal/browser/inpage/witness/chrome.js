// What a person does with the browser itself: its dialogs, its address bar and its history.

/** The page is told the answer, so this need not ask the browser. */
function witnessDialogs() {
  const { confirm, prompt, alert } = window;
  /** @template T @param {() => T} ask @param {(answer: T) => Record<string, unknown> | undefined} actionFor */
  const asking = (ask, actionFor) => {
    if (witnessing) look(endGesture);
    const answer = ask();
    const action = witnessing && actionFor(answer);
    if (action) report({ ...deedOf('answer_dialog', action), unsaid: action.text === '' });
    return answer;
  };
  window.confirm = (message) => asking(() => confirm.call(window, message), (accept) => ({ accept, question: true }));
  window.prompt = (message, given) => asking(() => prompt.call(window, message, given), (text) => (text || (text === '' && given) ? { accept: true, text } : { accept: text !== null, question: true }));
  window.alert = (message) => asking(() => alert.call(window, message), () => undefined);
}

/** When the page's own code last went back or forward. */
let traversedAt = -Infinity;

/** @param {NavigateEvent} event */
function onNavigate({ navigationType, userInitiated, hashChange, destination }) {
  if (!witnessing) return;
  const isByHand = navigationType === 'traverse' ? native.now() - traversedAt > TIME_TO_REVEAL : userInitiated && hashChange && native.now() - lastGestureAt > TIME_TO_REVEAL && !held;
  if (navigationType === 'traverse') traversedAt = -Infinity;
  if (isByHand || !destination.sameDocument) look(endGesture);
  if (!destination.sameDocument) return void (isByHand || tell({ kind: 'leaving', address: destination.url }));
  if (!isByHand) return;
  if (navigationType === 'traverse') report(deedOf(destination.index < (navigation.currentEntry?.index ?? 0) ? 'back' : 'forward'));
  else report(deedOf('go_to', { url: destination.url }));
  markAction();
}

/** How this document was come to, if by a person's hand. rote knows whether the last page has asked for it. @param {boolean} isRestored */
function arrival(isRestored) {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  const { navigationType = isRestored ? 'traverse' : timing?.type, from, entry: here } = navigation.activation ?? {};
  if (/^(traverse|back_forward)$/.test(navigationType)) return from && here && from.index >= 0 && from.index < here.index ? 'forward' : 'back';
  return navigationType === 'reload' ? 'reload' : 'go_to';
}

function witnessHistory() {
  if (window !== top) return;
  navigation.addEventListener('navigate', onNavigate);
  for (const [owner, names] of /** @type {const} */ ([[History.prototype, ['back', 'forward', 'go']], [Navigation.prototype, ['back', 'forward', 'traverseTo']]])) {
    for (const name of names) {
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), {
        apply(traverse, self, args) {
          traversedAt = native.now();
          return Reflect.apply(traverse, self, args);
        },
      }));
    }
  }
  const { close } = window;
  window.close = () => {
    if (witnessing) tell({ kind: 'closing' });
    close.call(window);
  };
}
