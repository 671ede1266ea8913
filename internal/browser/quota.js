// Keeps a page that logs without end from filling the driver's memory. Errors have a quota of
// their own, so the first always comes through, and one is all that a check of the console needs.
(() => {
  const [BURST, PER_SECOND, CHARACTERS_PER_MESSAGE] = [1000, 20, 1000];
  const now = performance.now.bind(performance);

  /** @returns {(values: unknown[]) => boolean} whether a message may still be logged */
  function quota() {
    let [left, asOf] = [BURST, now()];
    return (values) => {
      const time = now();
      [left, asOf] = [Math.min(left + ((time - asOf) / 1000) * PER_SECOND, BURST), time];
      if (left < 1) return false;
      for (const value of values) left -= typeof value === 'string' ? value.length / CHARACTERS_PER_MESSAGE : 0;
      left--;
      return true;
    };
  }

  const [errors, others] = [quota(), quota()];
  for (const name of /** @type {const} */ (['error', 'warn', 'log', 'info', 'debug', 'trace', 'dir', 'table'])) {
    const allows = name === 'error' ? errors : others;
    console[name] = new Proxy(console[name], { apply: (log, self, values) => (allows(values) ? Reflect.apply(log, self, values) : undefined) });
  }

  // The page may yet handle these itself, so they must not use up what its logged errors need.
  const uncaught = quota();
  for (const type of ['error', 'unhandledrejection']) {
    window.addEventListener(type, (event) => {
      if (uncaught([])) return;
      event.preventDefault();
      console.error('rote: too many uncaught errors to show');
    });
  }
})();
