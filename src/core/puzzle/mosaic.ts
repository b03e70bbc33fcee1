import { counted } from '../../support/words.js';
import type { Clues } from './clues.js';
import type { Mosaic, Puzzle } from './puzzle.js';

/** Equal for the tiles of one mosaic. In older packs, several cuts of one picture may share a name. */
export function mosaicKey({ mosaic, rows, columns }: Clues & Pick<Puzzle, 'mosaic'>): string {
  return JSON.stringify([mosaic?.name, mosaic?.columns, mosaic?.rows, columns.length, rows.length]);
}

/** A name that is not taken: "Cat", or else "Cat (2)" and so on. A name is what tells a pack's mosaics apart. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  const stem = wanted.replace(/ \(\d+\)$/, '');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

/** Why the tiles of one mosaic don't make its picture. Without `filled`, a lost tile can't be told from a blank one. */
export function mosaicFault(tiles: readonly Mosaic[]): string | undefined {
  const seen = new Set<string>();
  for (const { columns, rows, places } of tiles) {
    for (const [column, row] of places) {
      const place = `column ${column + 1}, row ${row + 1}`;
      if (column >= columns || row >= rows) return `has a tile in ${place}, outside its ${columns}x${rows} places`;
      if (seen.has(place)) return `has two tiles in ${place}`;
      seen.add(place);
    }
  }
  const stated = tiles.find(({ filled = seen.size }) => filled !== seen.size);
  return stated && `has tiles in ${counted(seen.size, 'place')}, but should have them in ${stated.filled}`;
}
