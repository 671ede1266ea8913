// Playwright's JSON report lists only the steps at the top of a test, and so none in a beforeEach.
// This reporter runs before that one, and lifts them there. It also counts the assertions that held.
'use strict';

/** @typedef {{category: string, error?: unknown, steps: TestStep[]}} TestStep */

/** @type {(step: TestStep) => TestStep[]} */
const lift = (step) => (step.category === 'test.step' ? [step] : step.steps.flatMap(lift));

/** @type {(step: TestStep) => TestStep[]} */
const held = (step) => {
  if (step.category === 'hook' || step.error) return [];
  return step.category === 'expect' ? [step] : step.steps.flatMap(held);
};

module.exports = class {
  printsToStdio() {
    return false;
  }

  /**
   * @param {unknown} _
   * @param {{steps: TestStep[], attachments: object[]}} result
   */
  onTestEnd(_, result) {
    const body = Buffer.from(String(result.steps.flatMap(held).length));
    result.attachments.push({ name: 'rote-assertions', contentType: 'text/plain', body });
    result.steps = result.steps.flatMap(lift);
  }
};
