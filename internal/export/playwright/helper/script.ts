import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { expect as baseExpect } from '@playwright/test';
import type { Dialog, Page } from '@playwright/test';

/** Collects the promises that come from expect, so that an assertion with no await still counts. */
function collecting(value: unknown, promises: (() => Promise<unknown>)[]): unknown {
  if (value instanceof Promise) {
    const ended = value.catch(() => {});
    let taken = false;
    promises.push(() => (taken ? ended : value));
    // Unlike a promise, a mere thenable learns that it is awaited.
    return Object.fromEntries((['then', 'catch', 'finally'] as const).map((name) => [name, (...handlers: unknown[]) => {
      taken = true;
      return Reflect.apply(value[name], value, handlers);
    }]));
  }
  // What expect.any() and its like return is data for a matcher.
  if (Object(value) !== value || (typeof value === 'object' && 'asymmetricMatch' in value!)) return value;
  return new Proxy(value as (...values: unknown[]) => unknown, {
    get(target, name) {
      const member = Reflect.get(target, name);
      return collecting(typeof member === 'function' && name !== 'soft' && name !== 'poll' ? member.bind(target) : member, promises);
    },
    apply: (target, _, values) => collecting(target(...values), promises),
  });
}

/** A script that is a single expression gives its value. */
function functionOf(code: string): (...values: unknown[]) => Promise<unknown> {
  const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;
  const names = ['roteTools', 'args', 'require'];
  const body = new AsyncFunction(...names, `with (roteTools) {\n${code}\n}`);
  try {
    return new AsyncFunction(...names, `with (roteTools) return (\n${code.replace(/;\s*$/, '')}\n)`);
  } catch {
    return body;
  }
}

const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;
const DECLARATION = /(?:^|[;}])\s*(?:(?:async\s+)?function[\s*]+|class\s+)([\w$]+)|([\w$]+)\s*=\s*(?:async\b\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>)/gm;

/** Tells whether a script names a function only where it declares it. */
function leavesUncalled(code: string): boolean {
  const bare = code.replace(COMMENT_OR_TEXT, '');
  const names: string[] = bare.match(/(?<![\w$]|[^.]\.)[\w$]+/g) ?? [];
  return [...bare.matchAll(DECLARATION)].some(([, declared, assigned]) => names.filter((name) => name === (declared ?? assigned)).length === 1);
}

/** Runs a user's script as if it stood in this file. A dialog that it does not listen for is dismissed. */
export async function runScript(code: string, page: Page, args: object, file: string): Promise<unknown> {
  const dismiss = (dialog: Dialog) => (page as unknown as EventEmitter).listenerCount('dialog') === 1 && dialog.dismiss().catch(() => {});
  page.prependListener('dialog', dismiss);
  try {
    const assertions: (() => Promise<unknown>)[] = [];
    let idle = true;
    const tools = { __proto__: null, get page() { idle = false; return page; }, get expect() { idle = false; return collecting(baseExpect, assertions); } };
    const value = await functionOf(code)(tools, args, createRequire(file));
    if (typeof value === 'function' || (idle && value === undefined && leavesUncalled(code))) throw new SyntaxError('The script only defines a function, and never calls it.');
    for (const ending of assertions) await ending();
    return value;
  } finally {
    page.off('dialog', dismiss);
  }
}
