'use strict';

const BAD_INPUT = 2;
const BLOCKED = 3;

class RoteError extends Error {
  name = 'RoteError';

  /**
   * @param {string} message
   * @param {number} exitCode
   */
  constructor(message, exitCode) {
    super(message);
    this.exitCode = exitCode;
  }
}

module.exports = { RoteError, BAD_INPUT, BLOCKED };
