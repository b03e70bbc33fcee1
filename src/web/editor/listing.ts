// Which items are shown, in which order, and what each looks like now.

import { computed, signal } from '@preact/signals';
import { type Flaw, paintOver } from '../../core/forge/painting.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { items, pack, selected } from './state.js';
import { type Item, nameOf } from './work.js';

/** An item's puzzle with its painting proven, or why that is not. */
export interface Verdict {
  readonly puzzle?: Puzzle;
  readonly flaw?: Flaw;
}

const verdicts = new WeakMap<Item, Verdict>();

export function verdictOf(item: Item): Verdict {
  const { puzzle, painting } = item;
  if (puzzle === undefined || painting === undefined) return { puzzle };
  if (!verdicts.has(item)) {
    // The reveal is slow to repaint, and only a save needs it.
    const painted = paintOver({ ...puzzle, reveal: undefined }, painting, pack.peek().tiers);
    verdicts.set(item, 'id' in painted ? { puzzle: painted } : { flaw: painted });
  }
  return verdicts.get(item) ?? {};
}

export const STATES = ['kept', 'doubtful', 'unfinished', 'rejected', 'unconverted', 'skipped'] as const;

export function stateOf(item: Item): (typeof STATES)[number] {
  const { puzzle, flaw } = verdictOf(item);
  if (item.skipped) return 'skipped';
  if (puzzle !== undefined) return puzzle.source.doubtful ? 'doubtful' : 'kept';
  return flaw ? 'unfinished' : item.rejection ? 'rejected' : 'unconverted';
}

export const tierOf = (item: Item): string | undefined =>
  item.skipped ? undefined : verdictOf(item).puzzle?.difficulty.tier;

/** From easiest to hardest. A calendar may also hold tiers that its earlier runs had. */
export const tierNames = computed(() => [
  ...new Set([...pack.value.tiers.map(({ name }) => name), ...items.value.flatMap((item) => tierOf(item) ?? [])]),
]);

const by = (measure: (puzzle: Puzzle) => number) => (a: Item, b: Item) => {
  const [first, second] = [a, b].map(verdictOf).map(({ puzzle }) => (puzzle ? measure(puzzle) : Number.MAX_VALUE));
  return first - second;
};

export const SORTS: Readonly<Record<string, (a: Item, b: Item) => number>> = {
  'pack order': () => 0,
  title: (a, b) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }),
  tier: by(({ difficulty }) => tierNames.value.indexOf(difficulty.tier)),
  passes: by(({ difficulty }) => difficulty.passes),
  size: by(({ width, height }) => width * height),
  fidelity: by(({ source }) => source.fidelity ?? 1),
};

export const view = signal({ state: '', tier: '', sort: 'pack order', isOpen: false });

export function setView(choice: Partial<typeof view.value>): void {
  view.value = { ...view.peek(), ...choice };
}

export function passes(item: Item, { state, tier }: { readonly state: string; readonly tier: string }): boolean {
  // A calendar's months have no place for what is skipped.
  if (item.skipped && pack.value.closedDays && state === '') return false;
  return [stateOf(item), ''].includes(state) && [tierOf(item), ''].includes(tier);
}

export const current = computed(() => items.value.find(({ key }) => key === selected.value));

/** The open item stays although a change takes it out of the filter, so that Next goes on from its place. */
const openKey = computed(() => (view.value.isOpen ? selected.value : undefined));
export const shown = computed(() =>
  items.value.filter((item) => item.key === openKey.value || passes(item, view.value)).sort(SORTS[view.value.sort]),
);

export function step(places: number): void {
  const at = shown.value.findIndex(({ key }) => key === selected.value);
  selected.value = shown.value[at < 0 ? 0 : at + places]?.key ?? selected.value;
}

export function open(key: string): void {
  selected.value = key;
  setView({ isOpen: true });
}
