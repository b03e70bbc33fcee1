import { COLOURS } from '../../render/inks.js';
import type { Entry } from './data.js';
import { element, setVariables } from './dom.js';
import { isSolved } from './progress.js';
import { linkTo } from './puzzle-link.js';
import { pictureOf } from './solved-picture.js';

/** The picture so far. Each place leads to its puzzle, and a place with none is bare background. */
export function mosaicView(tiles: readonly Entry[]): HTMLElement {
  const places = tiles.flatMap((entry) =>
    (entry.puzzle.mosaic?.places ?? []).map(([column, row]) => {
      const tile = linkTo(entry, 'tile');
      tile.append(isSolved(entry) ? pictureOf(entry.puzzle) : String(entry.number));
      tile.style.gridArea = `${row + 1} / ${column + 1}`;
      return tile;
    }),
  );
  const view = element('div', { class: 'mosaic' }, ...places);
  const { puzzle } = tiles[0];
  const { columns = 1, rows = 1 } = puzzle.mosaic ?? {};
  const ground = tiles.find((tile) => tile.puzzle.background)?.puzzle.background ?? COLOURS.paper;
  setVariables(view, { columns, rows, ground, shape: (columns * puzzle.columns.length) / (rows * puzzle.rows.length) });
  return view;
}
