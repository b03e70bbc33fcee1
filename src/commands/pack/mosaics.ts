import { variantsOfTile } from '../../core/forge/admit.js';
import { forPlayers } from '../../core/puzzle/for-players.js';
import { freeName, mosaicFault, mosaicKey } from '../../core/puzzle/mosaic.js';
import type { Mosaic, Puzzle } from '../../core/puzzle/puzzle.js';
import { titleOf } from '../../image/title.js';
import { quote } from '../../support/errors.js';
import { distinct, groupBy } from '../../support/group-by.js';
import type { Rules, Tile } from './admit-task.js';

/** A tile, and its place among all that the run has read. */
export interface HeldTile extends Tile {
  readonly arrival: number;
}

/** What becomes of all the tiles of one mosaic. */
export type Fate =
  | { readonly kind: 'kept'; readonly tiles: readonly HeldTile[] }
  | { readonly kind: 'filtered' }
  | { readonly kind: 'rejected'; readonly reason: string; readonly message: string };

/** The tiles of each mosaic. Several inputs hold parts or copies of one mosaic only where they agree in every place. */
export function mosaicsAmong(tiles: readonly HeldTile[]): HeldTile[][] {
  const namesakes = groupBy(tiles, ({ puzzle, mosaic }) =>
    [mosaicKey(puzzle), mosaic.filled, puzzle.source.file].join(),
  );
  return [...namesakes.values()].flatMap((group) => {
    const mosaics: HeldTile[][] = [];
    for (const part of groupBy(group, ({ input }) => input).values()) {
      const same = mosaics.find((mosaic) => agree(mosaic, part));
      if (same === undefined) mosaics.push(part);
      else same.push(...part);
    }
    return mosaics;
  });
}

function agree(some: readonly Tile[], others: readonly Tile[]): boolean {
  const ids = new Map(placed(some));
  return placed(others).every(([place, id]) => (ids.get(place) ?? id) === id);
}

/** Each place with its tile's id, as that was before any change that told it from another puzzle. */
function placed(tiles: readonly Tile[]): [place: string, id: string][] {
  return tiles.flatMap(({ puzzle: { id, source }, mosaic }) =>
    mosaic.places.map((place): [string, string] => [String(place), source.variantOf ?? id]),
  );
}

/** An older pack may name a mosaic by its image's path. Once numbered, that could no longer be withheld from players. */
function titleOfMosaic({ puzzle, mosaic: { name } }: Tile): string {
  return forPlayers(puzzle).mosaic?.name === name ? name : (titleOf(puzzle.source.file ?? '') ?? '');
}

/** Lets each mosaic into a pack whole, under a name of its own, or not at all. */
export class MosaicGate {
  private readonly names = new Set<string>();
  private readonly pictures = new Set<string>();

  constructor(
    private readonly rules: Rules,
    private readonly isTaken: (id: string) => boolean,
  ) {}

  fateOf(given: readonly HeldTile[]): Fate {
    const { name, columns, rows } = given[0].mosaic;
    const rejected = (reason: string, fault: string): Fate => ({
      kind: 'rejected',
      reason,
      message: `the mosaic ${quote(name)} ${fault}`,
    });
    const sound = given.filter(({ flaw }) => flaw === undefined);
    const tiles = [...groupBy(sound, (tile) => placed([tile]).join()).values()].map(([first]) => first);
    const places = new Map(placed(tiles));
    const lost = given.find(({ mosaic }) => mosaic.places.some((place) => !places.has(String(place))));
    const fault = lost ? `has a flawed tile, ${lost.flaw}` : mosaicFault(tiles.map(({ mosaic }) => mosaic));
    if (fault !== undefined) return rejected('broken-mosaic', fault);

    const picture = [columns, rows, ...[...places].sort()].join();
    if (this.pictures.has(picture)) return rejected('repeat', 'is the same picture as an earlier one');
    const unwanted = tiles.filter(({ puzzle }) => !this.isWanted(puzzle));
    if (unwanted.length === tiles.length) return { kind: 'filtered' };
    if (unwanted.length > 0) {
      const others = distinct(unwanted.map(({ puzzle }) => puzzle.difficulty.tier)).join(',');
      return rejected('wrong-tier', `has tiles of other tiers too; add ${others} to --tier to keep it`);
    }

    const title = titleOfMosaic(given[0]);
    const ownName = freeName(title, this.names);
    const kept = new Map<string, HeldTile>();
    for (const tile of tiles) {
      const unique = this.toldApart(tile, (id) => !kept.has(id) && !this.isTaken(id));
      if (unique === undefined) {
        return rejected(
          'broken-mosaic',
          'has a tile that repeats another puzzle, and no change of one cell mends that',
        );
      }
      const mosaic: Mosaic = { ...tile.puzzle.mosaic, ...tile.mosaic, name: ownName };
      kept.set(unique.puzzle.id, {
        ...unique,
        mosaic,
        puzzle: { ...unique.puzzle, title: tile.puzzle.title?.replace(name, () => title), mosaic },
      });
    }
    this.names.add(ownName);
    this.pictures.add(picture);
    return { kind: 'kept', tiles: [...kept.values()] };
  }

  /** A pack holds each id once, so a tile whose id is taken has one cell changed, as in `convert`. */
  private toldApart(tile: HeldTile, isFree: (id: string) => boolean): HeldTile | undefined {
    if (isFree(tile.puzzle.id)) return tile;
    for (const puzzle of variantsOfTile(tile.puzzle, this.rules.tiers)) {
      if (isFree(puzzle.id) && this.isWanted(puzzle)) return { ...tile, puzzle, mendedCells: tile.mendedCells + 1 };
    }
    return undefined;
  }

  private isWanted({ difficulty }: Puzzle): boolean {
    return this.rules.keepTiers?.includes(difficulty.tier) ?? true;
  }
}
