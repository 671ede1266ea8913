// The calls that rote makes into a page. Answers are JSON, which crosses the
// protocol far faster than objects do.

const calls = {
  read, reach, settle, snapshot, markAction, giveUp, pending, expectNews, hasNews, scrollOn, nextStir, judge, nearby, proveResult, mayStillLoad, looksBusy,
  aim, fateOfClick, selectField, focusAtEnd, takesKeys, work, conceal, namedValues, shownTexts, placesOfSecrets, showCulprit, scrollBack,
  holdStill, poseSubject, clipOf, endSitting,
  pickOn, endPicking, elementAtPoint, waysToPointed, judgeFile, setClock, fireDueTimers, timeZone,
  hasAxe, loadAxe, unfitForAudit, audit, finishAudit,
  goneMessages: () => goneMessages([document.documentElement]).map(({ text, mood }) => ({ text, mood })),
  words: (/** @type {string} */ text) => ({ words: wordsOf(text), label: labelOf(text) }),
};
const stringify = JSON.stringify;

// Not enumerable, so that the app's own code does not come across it.
Object.defineProperty(window, Symbol.for('rote'), {
  value: {
    /** @param {keyof typeof calls} name @param {unknown} argument */
    async call(name, argument) {
      const run = /** @type {(argument: unknown) => unknown} */ (calls[name]);
      return stringify(await look(() => run(argument)) ?? null);
    },
    keptElement: (/** @type {string} */ key) => look(() => keptElement(key)),
    refOf,
  },
});

hookDom();
hookClock();
hookTimers();
hookFrames();
hookFetch();
hookXhr();
hookExchanges();
hookStorage();
hookLifecycle();
hookMouse();
hookPicking();
hookProof();
hookEarlyInput();
watchRoot(document);
