// The page's clock, which may stand still or be ahead. Timers run in real time, since settling watches them.
// Playwright's own clock would replace them, and cannot jump by more than 2^31 ms, which is under 25 days.

/** @type {{fixed?: number, shift: number, passed: number, isShown: boolean}} */
const clock = { shift: 0, passed: 0, isShown: false };
const realNow = Date.now;
const pageNow = () => (clock.fixed ?? realNow() + clock.shift) + clock.passed;

/** Libraries keep Date.now as they load, which is before a step moves the clock. */
function hookClock() {
  Date.now = pageNow;
}

/** Has all else that tells the time follow the clock. */
function showClock() {
  const formats = Intl.DateTimeFormat.prototype;
  const [format, { formatToParts }] = [Object.getOwnPropertyDescriptor(formats, 'format')?.get, formats];
  Object.defineProperty(formats, 'format', { get() { return (date = pageNow()) => format?.call(this)(date); } });
  formats.formatToParts = function (date = pageNow()) { return formatToParts.call(this, date); };
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args, target) => Reflect.construct(Real, args.length ? args : [pageNow()], target),
    apply: (Real) => new Real(pageNow()).toString(),
  });
  Date.prototype.constructor = Date;
  const { Now, Instant } = /** @type {any} */ (window).Temporal ?? {};
  if (!Now) return;
  Now.instant = () => Instant.fromEpochMilliseconds(pageNow());
  Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
  for (const kind of ['DateTime', 'Date', 'Time']) Now[`plain${kind}ISO`] = (/** @type {unknown} */ zone) => Now.zonedDateTimeISO(zone)[`toPlain${kind}`]();
}

/** A document is given each setting that there has been, and keeps the latest. @param {{fixed?: number, shift?: number, passed: number}} setting */
function setClock({ fixed, shift = 0, passed }) {
  if (!clock.isShown) showClock();
  const jump = Math.max(passed - clock.passed, 0);
  Object.assign(clock, { fixed, shift, passed: clock.passed + jump, isShown: true });
  for (const { alarm } of timers.values()) if (alarm) alarm.at -= jump;
}

/** As when a laptop is opened again, each timer that is overdue fires once, and the others have less long to go. */
function fireDueTimers() {
  const alarms = [...timers.values()].flatMap(({ alarm }) => alarm ?? []).sort((a, b) => a.at - b.at);
  for (const alarm of alarms) {
    const left = Math.max(alarm.at - native.now(), 0);
    // What a timer does now follows from this step, and is waited for even if it is a heartbeat's.
    const cause = left > LONGEST_SHORT_TIMER ? undefined : begin('a timer that is due', '', { delay: left, background: false, expires: native.now() + left + 1000 });
    alarm.reset(left, cause);
  }
}

const timeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;
