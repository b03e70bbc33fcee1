import { titleOf } from '../../image/title.js';
import type { Published } from '../../render/published.js';
import { groupBy } from '../../support/group-by.js';
import type { Examined, SoundPuzzle } from './prove-task.js';

/** The tiles of each mosaic. */
export function mosaicsAmong(puzzles: readonly SoundPuzzle[]): Published[][] {
  const tiles = puzzles.filter(({ puzzle }) => puzzle.mosaic !== undefined);
  return [...groupBy(tiles, ({ origin }) => origin?.mosaic).values()].flatMap((alike) => {
    const whole = withoutOverlap(alike);
    // Release 0.2.0 gathered mosaics of one title under one name, and only their images tell them apart.
    return whole.length === 1
      ? whole
      : [...groupBy(alike, ({ origin }) => origin?.file).values()].flatMap(withoutOverlap);
  });
}

/** A tile joins the first mosaic in which its places are free. */
function withoutOverlap(tiles: readonly SoundPuzzle[]): Published[][] {
  const mosaics: { tiles: Published[]; taken: Set<string> }[] = [];
  for (const { puzzle } of tiles) {
    const places = puzzle.mosaic?.places.map(String) ?? [];
    const free = mosaics.find(({ taken }) => !places.some((place) => taken.has(place)));
    const mosaic = free ?? { tiles: [], taken: new Set() };
    if (free === undefined) mosaics.push(mosaic);
    mosaic.tiles.push(puzzle);
    for (const place of places) mosaic.taken.add(place);
  }
  return mosaics.map((mosaic) => mosaic.tiles);
}

/** Gives a mosaic that was stored under its path the title that it shared, where an earlier mosaic shows it anyway. */
export class MosaicNames {
  private readonly shown = new Set<string>();

  restored(examined: Examined): Examined {
    const { puzzle, origin } = examined;
    const { mosaic, title = '' } = puzzle;
    if (mosaic === undefined) return examined;
    this.shown.add(mosaic.name);
    const name = mosaic.name === '' ? titleOf(origin?.file ?? '') : undefined;
    if (name === undefined || !this.shown.has(name)) return examined;
    const isNumber = /^\d+\/\d+$/.test(title);
    return {
      ...examined,
      puzzle: { ...puzzle, title: isNumber ? `${name} ${title}` : puzzle.title, mosaic: { ...mosaic, name } },
    };
  }
}
