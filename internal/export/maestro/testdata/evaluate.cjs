// Evaluates texts as Maestro does. Each line of input is {commands, screen, env}; each line of
// output says what the commands type, and which texts of the screen their selectors match.
const readline = require('node:readline');
const vm = require('node:vm');

const evaluate = (text, env) => text
  .replace(/(?<!\\)\$\{([^$]*)\}/g, (_, code) => String(vm.runInNewContext(code, { ...env })))
  .replace(/\\\$\{[^$]*\}/g, (found) => found.slice(1));

// Java's Unicode classes, in JavaScript's spelling.
const word = '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}';
const spellings = { '\\w': `[${word}]`, '\\W': `[^${word}]`, '\\x{fe0f}': '\\u{fe0f}' };
const compile = (pattern) => new RegExp(
  `^(?:${pattern.replace('(?U)', '').replace(/\\x\{fe0f\}|\\./g, (escape) => spellings[escape] ?? escape)})$`, 'isu');

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const { commands, screen, env } = JSON.parse(line);
  console.log(JSON.stringify(commands.map(({ typed, pattern }) => (pattern
    ? { matches: screen.map((text) => compile(evaluate(pattern, env)).test(text)) }
    : { typed: evaluate(typed, env) }))));
});
