// What rote fills in when it writes the helper. This file only lets the others be type-checked.

import type { Ambient } from './access';
import type { Settings } from './values';

export declare const settings: Settings;
export declare const IN_PAGE: string;
export declare const IN_PAGE_WORDS: string;
export declare const COMPARISON: string;
export declare const AXE: { version: string; load: string };
export declare const AMBIENT: Ambient;
export declare const SYSTEM_NAMES: string[];
