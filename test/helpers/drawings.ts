import { Search } from '../../src/art/search/draw-puzzle.js';
import { parseOrder } from '../../src/art/search/order.js';

/** The picture that the search gives where any tier will do, if it gives one. */
export function provenPicture({ id }, size, colours, random, varied = false) {
  return new Search({ ...parseOrder({ size, colours }), varied }, random).through([id]).proven?.picture;
}
