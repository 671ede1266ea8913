import * as fs from 'node:fs';
import { SYSTEM_NAMES } from './generated';

/** A value in double quotes, in single quotes or in none, and then perhaps a comment. */
const ASSIGNMENT = /(?<![^\n])[ \t\xa0]*(?:export[ \t\xa0]+)?([A-Za-z_][\w.]*)[ \t\xa0]*=(?:[ \t\xa0]*"((?:[^"\\]|\\[^\n])*)"[ \t\xa0]*(?:#[^\n]*)?|[ \t\xa0]*'([^']*)'[ \t\xa0]*(?:#[^\n]*)?|[ \t\xa0]+#[^\n]*|[ \t\xa0]*([^"'“”„‘’ \t\xa0\n][^\n]*?)?(?:[ \t\xa0]+#[^\n]*|[ \t\xa0]*))(?![^\n])/g;

/** Reads a .env file as rote does, and refuses what rote refuses. Node's own reader cuts a value at any #, and varies with its version. */
export function readDotEnv(text: string): Record<string, string> {
  const values = new Map<string, string>();
  const refuse = (): never => { throw new Error('.env has a line that is not NAME=value. `rote check` names it.'); };
  const unescaped = (quoted: string): string => {
    try {
      return JSON.parse(`"${quoted.replace(/[^ -\uffff]/g, (sign) => JSON.stringify(sign).slice(1, -1))}"`);
    } catch {
      return refuse();
    }
  };
  const rest = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n').replace(ASSIGNMENT, (_, name: string, double?: string, single?: string, bare?: string) => {
    values.set(name, double === undefined ? single ?? bare ?? '' : unescaped(double));
    return '';
  });
  if (rest.split('\n').some((line) => !/^[ \t\xa0]*(#|$)/.test(line))) refuse();
  return Object.fromEntries(values);
}

/** The .env of the working folder. The process's own variables come first, but for those that the system sets. */
export const dotEnv = fs.statSync('.env', { throwIfNoEntry: false })?.isFile() ? readDotEnv(fs.readFileSync('.env', 'utf8')) : {};
for (const [name, value] of Object.entries(dotEnv)) if (!SYSTEM_NAMES.includes(name)) process.env[name] ??= value;
