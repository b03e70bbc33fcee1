import { badOption } from '../../support/errors.js';
import type { Size } from '../puzzle/size.js';

/** How many cells repair and steering may flip: a count, or a percentage of the grid. */
export type ChangeBudget = { readonly cells: number } | { readonly percent: number };

export const DEFAULT_PERCENT = 3;

/** Reads `4` (cells) or `"2.5%"`. */
export function parseChangeBudget(
  value: number | string = `${DEFAULT_PERCENT}%`,
  option = '--max-changes',
): ChangeBudget {
  const text = String(value).trim();
  if (/^\d{1,9}$/.test(text)) return { cells: Number(text) };
  const percent = /^\d+(\.\d+)?\s*%$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (percent <= 100) return { percent };
  throw badOption(option, 'a whole number of cells or a share such as 3%', value);
}

export function formatChangeBudget(budget: ChangeBudget): string {
  return 'cells' in budget ? String(budget.cells) : `${budget.percent}%`;
}

/** A percentage is rounded up, so that a small picture can still be mended. */
export function cellsAllowed(budget: ChangeBudget, { width, height }: Size): number {
  return 'cells' in budget ? budget.cells : Math.ceil((budget.percent * width * height) / 100);
}
