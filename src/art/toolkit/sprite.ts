import { between, pick, type Random } from '../../support/random.js';
import type { Brief } from '../brief.js';
import { type Area, type Canvas, Role } from './canvas.js';
import { CODES, type Colour } from './colours.js';

/**
 * Pictures drawn cell by cell, for grids too small for a drawing. In a sprite:
 *
 *     .   backdrop
 *     a   filled, in the colour that the key gives `a`
 *     A   an opening: empty in black and white, and that colour otherwise
 *     1   optional: the cells of one digit are filled together or not at all, in the colour beside them
 */
export interface SpriteSheet {
  /** One of a list is chosen for each picture. */
  readonly key: Readonly<Record<string, Colour | readonly Colour[]>>;
  /** Each holds sprites of one height side by side, with spaces between them. */
  readonly blocks: readonly string[];
}

export interface Sprite {
  readonly key: SpriteSheet['key'];
  readonly rows: readonly string[];
  /** The longer one. */
  readonly side: number;
}

/** How much more one direction may be stretched than the other. */
const MOST_STRETCH = 1.15;
/** Against a cost of 1 for each detail one cell thin that doubling a line would thicken. */
const COST_OF_DOUBLING_AGAIN = 2.5;
const LUCK = 1.5;
const LEAST_LINES_TO_DROP = 8;
const CHANCE_OF_DROP = 0.3;
/** A line may be dropped if it differs from one beside it in no more cells than this. */
const MOST_CHANGE_DROPPED = 2;

const parsed = new WeakMap<SpriteSheet, Sprite[]>();

export function spritesOf(sheet: SpriteSheet): Sprite[] {
  const sprites =
    parsed.get(sheet) ??
    sheet.blocks.flatMap((block) => {
      const lines = block
        .trim()
        .split('\n')
        .map((line) => line.trim().split(/ +/));
      return lines[0].map((top, at) => ({
        key: sheet.key,
        rows: lines.map((line) => line[at]),
        side: Math.max(top.length, lines.length),
      }));
    });
  parsed.set(sheet, sprites);
  return sprites;
}

export function leastSideOf(sheet: SpriteSheet): number {
  return Math.min(...spritesOf(sheet).map(({ side }) => side));
}

/** The largest sprites that fit. */
export function spritesFor(sheet: SpriteSheet, side: number): Sprite[] {
  const fitting = spritesOf(sheet).filter((sprite) => sprite.side <= side);
  const largest = Math.max(...fitting.map((sprite) => sprite.side));
  return fitting.filter((sprite) => sprite.side === largest);
}

/** Paints a variant of a sprite, enlarged to its room. Only a `varied` one changes its proportions, which may spoil its curves. */
export function paintSprite(
  canvas: Canvas,
  { key, rows }: Sprite,
  room: Area,
  { random, varied = false }: Brief,
  oneWay = false,
): void {
  const chosen = withOptions(rows, random);
  const [roomWidth, roomHeight] = [room.right - room.left, room.bottom - room.top];
  const growth = (varied ? MOST_STRETCH : 1) * Math.min(roomWidth / rows[0].length, roomHeight / rows.length);
  const tall = stretched(chosen, Math.min(roomHeight, Math.round(rows.length * growth)), random, varied);
  const columns = stretched(transposed(tall), Math.min(roomWidth, Math.round(rows[0].length * growth)), random, varied);
  if (!oneWay && random() < 0.5) columns.reverse();
  const codes = Object.fromEntries(
    Object.entries(key).map(([letter, paint]) => [
      letter,
      CODES[typeof paint === 'string' ? paint : pick(random, paint)],
    ]),
  );
  const left = room.left + ((roomWidth - columns.length + between(random, 0, 1)) >> 1);
  const top = room.top + ((roomHeight - tall.length + between(random, 0, 1)) >> 1);
  columns.forEach((column, x) => {
    [...column].forEach((mark, y) => {
      if (mark === '.') return;
      const filled = mark in codes;
      canvas.set(
        (top + y) * canvas.width + left + x,
        Number(filled),
        codes[mark.toLowerCase()],
        filled ? Role.solid : Role.opening,
      );
    });
  });
}

function withOptions(rows: readonly string[], random: Random): string[] {
  const taken: boolean[] = [];
  return rows.map((row, y) =>
    row.replace(/\d/g, (digit, x: number) => {
      taken[Number(digit)] ??= random() < 0.5;
      if (!taken[Number(digit)]) return '.';
      const beside = [row[x - 1], row[x + 1], rows[y + 1]?.[x], rows[y - 1]?.[x], row, ...rows].join('');
      return beside.match(/[a-z]/)?.[0] ?? '.';
    }),
  );
}

/** How many of a line's cells differ in being filled from the line before, from the one after, and from both. */
function changesAround(line: string, previous: string, next: string): { before: number; after: number; thin: number } {
  const changes = { before: 0, after: 0, thin: 0 };
  for (let at = 0; at < line.length; at++) {
    const before = Number(line[at] >= 'a' !== previous.charAt(at) >= 'a');
    const after = Number(line[at] >= 'a' !== next.charAt(at) >= 'a');
    changes.before += before;
    changes.after += after;
    changes.thin += before & after;
  }
  return changes;
}

function transposed(lines: readonly string[]): string[] {
  return [...lines[0]].map((_, at) => lines.map((line) => line[at]).join(''));
}

/**
 * Brings lines to a count by doubling those that hold the least detail. Where there are many, one that would not be
 * missed may go first, which varies the proportions. Mirrored halves stay alike, even if that leaves a line short.
 */
function stretched(lines: readonly string[], length: number, random: Random, mayDrop: boolean): string[] {
  const last = lines.length - 1;
  const mirrored = lines.every((line, index) => changesAround(line, lines[last - index], line).before === 0);
  const groups: { members: number[]; cost: number; spare: boolean }[] = [];
  for (let index = 0; index <= last; index++) {
    const { before, after, thin } = changesAround(lines[index], lines[index - 1] ?? '', lines[index + 1] ?? '');
    const members = mirrored && 2 * index !== last ? [index, last - index] : [index];
    const cost = thin + LUCK * random();
    const spare = thin === 0 && Math.min(before, after) <= MOST_CHANGE_DROPPED / members.length;
    if (!mirrored || 2 * index <= last) groups.push({ members, cost, spare });
  }
  const copies = new Uint8Array(lines.length).fill(1);
  let room = length - lines.length;
  const needless = groups.filter(({ spare, members }) => spare && Math.abs(members[0] - (members[1] ?? -2)) > 1);
  if (lines.length >= LEAST_LINES_TO_DROP && mayDrop && needless.length > 0 && random() < CHANCE_OF_DROP) {
    const dropped = pick(random, needless);
    groups.splice(groups.indexOf(dropped), 1);
    for (const index of dropped.members) copies[index] = 0;
    room += dropped.members.length;
  }
  for (;;) {
    let cheapest: (typeof groups)[number] | undefined;
    for (const group of groups) {
      if (group.members.length <= room && (cheapest === undefined || group.cost < cheapest.cost)) cheapest = group;
    }
    if (cheapest === undefined) break;
    for (const index of cheapest.members) copies[index]++;
    cheapest.cost += COST_OF_DOUBLING_AGAIN;
    room -= cheapest.members.length;
  }
  return lines.flatMap((line, index) => new Array<string>(copies[index]).fill(line));
}
