// Playwright's JSON report lists only the steps at the top of a test, and so none in a beforeEach.
// This reporter runs before that one, and lifts them there.
'use strict';

/** @typedef {{category: string, steps: TestStep[]}} TestStep */

/** @type {(step: TestStep) => TestStep[]} */
const lift = (step) => (step.category === 'test.step' ? [step] : step.steps.flatMap(lift));

module.exports = class {
  printsToStdio() {
    return false;
  }

  /**
   * @param {unknown} _
   * @param {{steps: TestStep[]}} result
   */
  onTestEnd(_, result) {
    result.steps = result.steps.flatMap(lift);
  }
};
