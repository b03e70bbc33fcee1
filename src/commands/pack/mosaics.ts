import { variantsOfTile } from '../../core/forge/admit.js';
import { forPlayers } from '../../core/puzzle/for-players.js';
import { freeName } from '../../core/puzzle/mosaic.js';
import { titleOf } from '../../image/title.js';
import { quote } from '../../support/errors.js';
import { distinct, groupBy } from '../../support/group-by.js';
import { placed, whyBroken } from '../shared/mosaics.js';
import { FILTERED, isWanted, type ReadTile, type Refused, type Rules } from './admit-task.js';

/** Lets each mosaic into a pack whole, under a name of its own, or not at all. */
export class MosaicGate {
  private readonly names = new Set<string>();
  private readonly pictures = new Set<string>();

  constructor(
    private readonly rules: Rules,
    private readonly isTaken: (id: string) => boolean,
  ) {}

  /** The tiles to write, without those that were given twice. */
  pass<T extends ReadTile>(given: readonly T[]): T[] | Refused | typeof FILTERED {
    const [{ mosaic, puzzle: first, image = '' }] = given;
    const { name, columns, rows } = mosaic;
    const refused = (reason: string, fault: string) => ({ reason, message: `the mosaic ${quote(name)} ${fault}` });
    const sound = given.filter(({ flaw }) => flaw === undefined);
    const tiles = [...groupBy(sound, (tile) => placed([tile]).join()).values()].map(([tile]) => tile);
    const places = new Map(placed(tiles));
    const lost = given.find((tile) => placed([tile]).some(([place]) => !places.has(place)));
    if (lost) return refused('broken-mosaic', `has a flawed tile, ${lost.flaw}`);
    const message = whyBroken(tiles);
    if (message !== undefined) return { reason: 'broken-mosaic', message };

    const picture = [columns, rows, ...[...places].sort()].join();
    if (this.pictures.has(picture)) return refused('repeat', 'is the same picture as an earlier one');
    const others = tiles.flatMap(({ puzzle }) => (isWanted(puzzle, this.rules) ? [] : puzzle.difficulty.tier));
    if (others.length === tiles.length) return FILTERED;
    if (others.length > 0) {
      return refused('wrong-tier', `has tiles of other tiers too; add ${distinct(others)} to --tier to keep it`);
    }

    // An older pack may name a mosaic by its image's path. Once numbered, that could no longer be withheld from players.
    const title = forPlayers(first).mosaic?.name === name ? name : (titleOf(image) ?? '');
    const ownName = freeName(title, this.names);
    const kept = new Map<string, T>();
    for (const tile of tiles) {
      const unique = this.toldApart(tile, (id) => !kept.has(id) && !this.isTaken(id));
      if (unique === undefined) {
        return refused('broken-mosaic', 'has a tile that repeats another puzzle, and no change of one cell mends that');
      }
      const { puzzle } = unique;
      const named = { title: puzzle.title?.replace(name, () => title), mosaic: { ...puzzle.mosaic, name: ownName } };
      kept.set(puzzle.id, { ...unique, puzzle: { ...puzzle, ...named } });
    }
    this.names.add(ownName);
    this.pictures.add(picture);
    return [...kept.values()];
  }

  /** A pack holds each id once, so a tile whose id is taken has one cell changed, as in `convert`. */
  private toldApart<T extends ReadTile>(tile: T, isFree: (id: string) => boolean): T | undefined {
    if (isFree(tile.puzzle.id)) return tile;
    for (const puzzle of variantsOfTile(tile.puzzle, this.rules.tiers)) {
      if (isFree(puzzle.id) && isWanted(puzzle, this.rules))
        return { ...tile, puzzle, mendedCells: tile.mendedCells + 1 };
    }
    return undefined;
  }
}
