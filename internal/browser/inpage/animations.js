// Animations that bring something into view or take it away. Settling ends them where it can, and else waits.

const MOVING = /^(opacity|transform|translate|scale|visibility|(max|min)?(Height|Width|height|width)|left|top|right|bottom|margin|grid|clip)/;
const LONGEST_ANIMATION = 1000;

/** @param {Animation} animation */
const lengthOf = (animation) => Number(animation.effect?.getComputedTiming().endTime);

/** @param {Animation} animation */
const keyframesOf = ({ effect }) => (effect instanceof KeyframeEffect ? effect.getKeyframes() : []);

/** The short ones that are under way on something with text. One that follows the scroll position has no end. */
function movingAnimations() {
  const roots = [document, ...[...shadowRoots].flatMap((root) => root.deref() ?? [])];
  return roots.flatMap((root) => root.getAnimations()).filter((animation) => {
    const { playState, effect } = animation;
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || !(lengthOf(animation) <= LONGEST_ANIMATION)) return false;
    if (effect.pseudoElement || !/\S/.test(effect.target?.textContent ?? '') && !effect.target?.querySelector('slot')) return false;
    return keyframesOf(animation).some((frame) => Object.keys(frame).some((property) => MOVING.test(property)));
  });
}

/** @param {Animation} animation */
function timeLeftOf(animation) {
  const played = Number(animation.currentTime);
  return (animation.playbackRate < 0 ? played : lengthOf(animation) - played) / Math.abs(animation.playbackRate);
}

/** One that goes straight from one look to another shows nothing on the way that it does not show at an end. @param {Animation} animation */
const isOneWay = (animation) => keyframesOf(animation).length <= 2 && animation.effect?.getComputedTiming().iterations === 1 && animation.playbackRate !== 0;

/** Those that would end first, if they can be cut short. Ending all at once would hide a toast that fades in and then out. */
function nextAnimations() {
  const animations = movingAnimations();
  const soonest = Math.min(...animations.map(timeLeftOf));
  const next = animations.filter((animation) => timeLeftOf(animation) <= soonest + 1);
  return next.every(isOneWay) ? next : [];
}

/** Says whether there were any. */
function finishNextAnimations() {
  const next = nextAnimations();
  if (!next.length) return false;
  look(sampleMessages);
  for (const animation of next) animation.finish();
  look(sampleMessages);
  stir();
  return true;
}

/** The longest timer that can be one tick of a script's animation, and how far a hurried tick goes. */
const [LONGEST_TICK, STRIDE] = [20, 100];

/** @param {Partial<Task>} task */
const isTick = ({ tick }) => tick !== undefined;

/** A tick goes on from the one that has asked for it. @param {Task | undefined} cause @returns {Tick} */
const tickAfter = (cause) => ({ ahead: cause?.tick?.ahead ?? 0, last: cause?.tick?.outcome, outcome: {} });

/**
 * Runs one tick. A script's animation goes by the clock, so a loop that only changes inline styles is
 * shown a later time, and ends in a few ticks. All other code sees the real time.
 * @param {Task} task @param {(ahead: number) => void} callback
 */
function runTick(task, callback) {
  const { tick } = task;
  const isHurried = hurrying && !task.background;
  if (isHurried && tick?.last?.onlyRestyled) {
    tick.ahead += STRIDE;
    task.expires -= STRIDE;
  }
  if (tick?.ahead) withClockAhead(tick.ahead, callback);
  else callback(0);
  if (!tick || !isHurried) return;
  const mutations = observer.takeRecords();
  tick.outcome.onlyRestyled = mutations.length > 0 && mutations.every(({ attributeName }) => attributeName === 'style');
  tick.last = tick.outcome; // for an interval, which is one task
  if (mutations.length) noteChanges(mutations);
  if (tick.ahead) look(sampleMessages);
}

/** @param {number} ahead @param {(ahead: number) => void} callback */
function withClockAhead(ahead, callback) {
  const [Real, { now }, since] = [Date, Date, performance.now];
  let shift = ahead; // the callback may keep what it is given
  const shifted = () => now.call(Real) + shift;
  Real.now = shifted;
  performance.now = () => since.call(performance) + shift;
  globalThis.Date = new Proxy(Real, { construct: (_, args, target) => Reflect.construct(Real, args.length ? args : [shifted()], target) });
  try {
    callback(ahead);
  } finally {
    [shift, globalThis.Date, Real.now, performance.now] = [0, Real, now, since];
  }
}
