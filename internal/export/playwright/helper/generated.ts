// What rote fills in when it writes the helper. This file only lets the others be type-checked.

import type { Settings } from './values';

export declare const settings: Settings;
export declare const IN_PAGE: string;
export declare const IN_PAGE_WORDS: string;
export declare const FIXED_CLOCK: string;
