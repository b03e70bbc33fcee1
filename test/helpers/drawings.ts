import { drawPuzzle } from '../../src/art/search/draw-puzzle.js';
import { parseOrder } from '../../src/art/search/order.js';

/** The picture that the search gives where any tier will do, if it gives one. */
export function provenPicture({ id }, size, colours, random, varied = false) {
  return drawPuzzle({ ...parseOrder({ size, colours }), varied }, [id], random).proven?.picture;
}
