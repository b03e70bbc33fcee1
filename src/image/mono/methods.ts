import type { Method } from './method.js';
import { exact } from './methods/exact.js';
import { silhouette } from './methods/silhouette.js';
import { global, local, outline } from './methods/tonal.js';

/** Of two pictures that score the same, the earlier method's is kept. */
export const METHODS = { exact, silhouette, global, local, outline } satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;
export const METHOD_NAMES = Object.keys(METHODS) as readonly MethodName[];
