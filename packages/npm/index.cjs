'use strict';

const { RoteError } = require('./error.cjs');
const { events } = require('./events.cjs');
const { run } = require('./run.cjs');

// Node reads these names from this literal, so ES modules can import them too.
module.exports = { run, events, RoteError };
