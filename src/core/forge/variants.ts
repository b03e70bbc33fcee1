import type { Draft } from '../puzzle/draft.js';
import { type AnyPicture, copyPicture } from '../puzzle/picture.js';

/** How many changes of one cell are tried to tell a tile from another puzzle. */
const MOST_VARIANTS = 40;

/** A draft with one cell changed, the cheapest first. */
export function* variantsOf(draft: Draft<AnyPicture>): Generator<Draft<AnyPicture>> {
  const { cells } = draft.picture;
  const ink = cells.find(Boolean) ?? 1;
  for (const cell of [...cells.keys()].sort((a, b) => draft.cost[a] - draft.cost[b]).slice(0, MOST_VARIANTS)) {
    const picture = copyPicture(draft.picture);
    picture.cells[cell] = cells[cell] === 0 ? ink : 0;
    yield { ...draft, picture };
  }
}
