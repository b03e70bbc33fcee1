import { DEAREST_PLAIN_CELL, type Draft } from '../core/puzzle/draft.js';
import type { AnyPicture } from '../core/puzzle/picture.js';
import { between, pick } from '../support/random.js';
import type { Brief } from './brief.js';
import { BACKDROPS } from './subject.js';
import { Canvas, Role } from './toolkit/canvas.js';
import { BRIGHT, CODES } from './toolkit/colours.js';
import { draftOf } from './toolkit/draft.js';

/**
 * A tile, badge or rune, for a tiny grid whose few subjects have run out. Strokes grow from one another, so that the
 * figure is in one piece, or in two that mirror each other.
 */
export function drawPattern({ size, random, intricacy, colours = 1 }: Brief): Draft<AnyPicture> {
  const { width, height } = size;
  const canvas = new Canvas(size, pick(random, BACKDROPS.plain));
  const kind = random() < 0.3 + intricacy ? 'Rune' : pick(random, ['Tile', 'Badge']);
  const inked: number[] = [];
  let code = CODES[pick(random, BRIGHT)];
  const mark = (cell: number): void => {
    if (!canvas.ink[cell]) inked.push(cell);
    canvas.set(cell, 1, code, Role.solid);
  };
  const wanted = width * height * (0.45 + random() * (0.3 - 0.25 * intricacy));
  mark(between(random, 0, width * height - 1));
  for (let strokes = 0; inked.length < wanted && strokes < 20 * width * height; strokes++) {
    if (colours > 1) code = CODES[pick(random, BRIGHT)];
    const start = pick(random, inked);
    const across = between(random, -1, 1);
    const down = across === 0 || random() < intricacy ? pick(random, [-1, 1]) : 0;
    let x = (start % width) + across;
    let y = Math.floor(start / width) + down;
    for (let left = between(random, 1, 4); left > 0 && canvas.has(x, y) && canvas.inkAround(x, y) < 3; left--) {
      mark(y * width + x);
      if (kind !== 'Rune') mark((kind === 'Tile' ? height - 1 - y : y) * width + width - 1 - x);
      x += across;
      y += down;
    }
  }
  // A pattern shows nothing, so one cell is as good as another to change.
  const { picture, reveal } = draftOf(canvas, kind, colours);
  return { picture, reveal, title: kind, cost: new Float32Array(width * height).fill(DEAREST_PLAIN_CELL) };
}
