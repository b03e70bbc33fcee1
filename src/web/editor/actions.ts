// What a person can do to whole items.

import { type Painting, paintingOf, pictureOfPainting } from '../../core/forge/painting.js';
import { toPuzzle } from '../../core/forge/to-puzzle.js';
import { mosaicKey } from '../../core/puzzle/mosaic.js';
import type { Credits, Puzzle } from '../../core/puzzle/puzzle.js';
import type { ImageSettings } from '../../image/controls.js';
import { open, view } from './listing.js';
import { call, draw, imageAddress, lookOf } from './server-calls.js';
import { attempt, change, commit, complain, flush, items, pack, selected } from './state.js';
import { type Drawn, type Item, imageKey } from './work.js';

export const CREDITS = ['title', 'author', 'copyright', 'license'] as const;

const latest = (item: Item): Item => items.value.find(({ key }) => key === item.key) ?? item;

/** A mosaic is whole or absent, so its tiles go together. So do the puzzles of a replaced day, which take it back. */
export function toggleSkip(item: Item): void {
  const groupOf = ({ puzzle, replaced, key }: Item): string =>
    replaced ?? (puzzle?.mosaic ? mosaicKey(puzzle) : `item ${key}`);
  const group = items.value.filter((other) => groupOf(other) === groupOf(item));
  const toggled = group.map((each) => ({ ...each, skipped: !item.skipped, replaced: undefined }));
  const { date, mosaic } = item.puzzle ?? {};
  // An emptied day may be filled by a swap or by a later run, so its puzzles count as replaced.
  const empties = date && !mosaic && !item.skipped && heldBy(date).filter(({ skipped }) => !skipped).length === 1;
  change([...toggled, ...(item.replaced || empties ? vacated(date) : [])]);
  if (item.skipped && item.image && !item.puzzle && !item.rejection) convert([item]);
}

/** A picture that a person has passed counts as painted: it is doubtful no more, and `convert` keeps it. */
export function approve(item: Item): void {
  if (item.puzzle?.source.doubtful && !item.painting) change([{ ...item, painting: paintingOf(item.puzzle) }]);
}

export function setCredit(item: Item, field: keyof Credits, text: string): void {
  // An entry may not hold both names of a field.
  const otherName = { author: { credit: undefined }, license: { licence: undefined }, title: {}, copyright: {} }[field];
  const puzzle = item.puzzle && { ...item.puzzle, [field]: text || undefined };
  change([{ ...item, puzzle, entry: { ...item.entry, ...otherName, [field]: text } }], `${item.key} ${field}`);
}

/** Puts a new drawing in place of an item's picture. Its credits and the user's own fields stay. */
export function takeDrawing(item: Item, look: ImageSettings, drawn: Drawn): void {
  const { puzzle: before, entry = {}, ...rest } = latest(item);
  const { palette, background, rowColors, columnColors, reveal, ...lasting } = before ?? ({} as Partial<Puzzle>);
  const credits = CREDITS.map((field) => [field, (before ? before[field] : entry[field]) ?? drawn.puzzle?.[field]]);
  const puzzle = drawn.puzzle && { ...lasting, ...drawn.puzzle, ...Object.fromEntries(credits) };
  const dropped = Object.fromEntries(['painted', ...Object.keys(lookOf(entry))].map((key) => [key, undefined]));
  const { rejection } = drawn;
  change([{ ...rest, puzzle, rejection, painting: undefined, entry: { ...entry, ...dropped, ...look } }]);
}

/** Draws images that have no puzzle yet, as their entries say. */
export function convert(waiting: readonly Item[]): void {
  const gesture = crypto.randomUUID();
  attempt(async () => {
    for (const item of waiting) {
      const { puzzle, rejection } = await draw(item.image ?? '', item.entry ?? {});
      change([{ ...latest(item), puzzle, rejection }], gesture);
    }
  });
}

export function addImages(files: readonly File[]): void {
  attempt(async () => {
    if (pack.value.closedDays) throw new Error('A calendar takes images through a pack: see --pool.');
    for (const file of files) {
      const image = await call<string>(imageAddress(file.name), file);
      const { puzzle, rejection } = await draw(image, {});
      change([{ key: imageKey(image), image, puzzle, rejection }]);
      if (files.length === 1) open(imageKey(image));
    }
  });
}

export function addBlank(side: number): void {
  const painting: Painting = { solution: Array(side).fill('.'.repeat(side)) };
  const unproven = { picture: pictureOfPainting(painting), difficulty: { tier: 'none', passes: 0 }, changedCells: 0 };
  const puzzle = toPuzzle(unproven as Parameters<typeof toPuzzle>[0], { kind: 'imported' });
  const key = crypto.randomUUID();
  change([{ key, puzzle, painting }]);
  open(key);
}

/** Gives an item another's place: in a pack by moving it there, and in a calendar by swapping the two days. */
export function move(item: Item, target: Item | undefined): void {
  if (target === undefined || target.key === item.key) return;
  const order = items.value.map(({ key }) => key);
  const to = order.indexOf(target.key);
  order.splice(to, 0, ...order.splice(order.indexOf(item.key), 1));
  if (item.puzzle?.date && target.puzzle?.date) swapDays(item.puzzle.date, target.puzzle.date);
  else if (view.value.sort === 'pack order') commit({ order });
  else complain('Sort by pack order to move a puzzle.');
}

const heldBy = (date?: string): Item[] => items.value.filter((item) => item.puzzle?.date === date && !item.replaced);

/** A day's puzzles, skipped to make room for others. */
function vacated(date: string | undefined): Item[] {
  const gone = { skipped: true, replaced: crypto.randomUUID() };
  return heldBy(date).map((item) => ({ ...item, ...gone }));
}

export function swapDays(one: string, other: string): void {
  // What a day was asked to be stays with its date, for a later redo.
  const moved = (from: string, date: string): Item[] =>
    heldBy(from).map((item, place) => ({
      ...item,
      puzzle:
        item.puzzle && Object.assign({ ...item.puzzle, date }, { asked: Object(heldBy(date)[place]?.puzzle).asked }),
    }));
  change([...moved(one, other), ...moved(other, one)]);
}

/** Redoes a day, or makes a missing one. What it had is skipped, and so can be restored. */
export function makeDay(date: string): void {
  attempt(async () => {
    await flush();
    const made = (await call<Puzzle[]>(`day?date=${date}`, {})).map((puzzle) => ({ key: puzzle.id, puzzle }));
    change([...vacated(date), ...made]);
    if (heldBy(date)[0]?.key === made[0].key) selected.value = made[0].key;
  });
}
