import { mosaicFault, mosaicKey } from '../../core/puzzle/mosaic.js';
import type { Mosaic, Puzzle } from '../../core/puzzle/puzzle.js';
import { kinOf } from '../../formats/pack/schema.js';
import { quote } from '../../support/errors.js';
import { groupBy } from '../../support/group-by.js';

/** What tells which mosaic a puzzle is part of. It may hold a path, so players never get it. */
export interface Tile {
  readonly mosaic: Mosaic;
  readonly key: string;
  readonly image?: string;
  /** Its id, as that was before any change that told it from another puzzle. */
  readonly picture: string;
}

export function tileOf(puzzle: Puzzle | undefined): Tile | undefined {
  const mosaic = puzzle?.mosaic && kinOf(puzzle).mosaic;
  if (puzzle === undefined || !mosaic) return undefined;
  return { mosaic, key: mosaicKey(puzzle), image: puzzle.source.file, picture: puzzle.source.variantOf ?? puzzle.id };
}

/** Each place that the tiles fill, with its picture. */
export function placed(tiles: readonly Tile[]): [place: string, picture: string][] {
  return tiles.flatMap(({ mosaic, picture }) => mosaic.places.map((place): [string, string] => [`${place}`, picture]));
}

/** Why the tiles of one mosaic don't make its picture, if they don't. */
export function whyBroken(tiles: readonly Tile[]): string | undefined {
  const fault = mosaicFault(tiles.map(({ mosaic }) => mosaic));
  return fault && `the mosaic ${quote(tiles[0].mosaic.name)} ${fault}`;
}

/**
 * The tiles of each mosaic. Tiles of one name and shape belong together if they make a whole. But separate files, and
 * packs of release 0.2.0, may give several mosaics one name. Their images then tell them apart, and each part, which
 * is the tiles for which `partOf` is equal, joins the first mosaic that it agrees with in every place.
 */
export function mosaicsAmong<T extends Tile>(tiles: readonly T[], partOf: (tile: T) => unknown): T[][] {
  const joined = (alike: readonly T[]): T[][] => {
    const mosaics: { tiles: T[]; pictures: Map<string, string> }[] = [];
    for (const part of groupBy(alike, partOf).values()) {
      const places = placed(part);
      const same = mosaics.find(({ pictures }) => places.every(([place, id]) => (pictures.get(place) ?? id) === id));
      if (same === undefined) mosaics.push({ tiles: part, pictures: new Map(places) });
      same?.tiles.push(...part);
      for (const [place, id] of places) same?.pictures.set(place, id);
    }
    return mosaics.map(({ tiles }) => tiles);
  };
  return [...groupBy(tiles, ({ key }) => key).values()].flatMap((namesakes) =>
    whyBroken(namesakes) === undefined
      ? [namesakes]
      : [...groupBy(namesakes, ({ image, mosaic }) => `${mosaic.filled} ${image}`).values()].flatMap(joined),
  );
}
