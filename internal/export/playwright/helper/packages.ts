import { createRequire } from 'node:module';
import { test as baseTest } from '@playwright/test';
import { Blocked } from './values';

/** Finds an npm package that only some steps need, as the running spec would. */
export function needPackage(name: string): { path: string; load<T>(): T } {
  const fromSpec = createRequire(baseTest.info().file);
  try {
    return { path: fromSpec.resolve(name), load: () => fromSpec(name) };
  } catch {
    throw new Blocked(`This needs the package ${name}. Run: npm install --save-dev ${name}`);
  }
}
