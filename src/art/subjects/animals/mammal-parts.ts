// Poses for mammals whose large head looks at the viewer, and the features that they share.
import type { Colour, Pen } from '../kit.js';

/** On smaller grids an outline would leave no room inside a body. */
const LEAST_OUTLINED_SIDE = 20;
/** On smaller grids a whole figure would leave no room for the face. */
const LEAST_FIGURE_SIDE = 24;
/** A plain silhouette reaches the easy tier, but looks bare on a larger grid. */
const LARGEST_PLAIN_SIDE = 30;
const CHANCE_OF_PLAIN = 0.15;

export interface Beast {
  readonly fur: Colour;
  /** The paint of the body, where it is not the head's. */
  readonly body?: Colour;
  /** The paint of the legs when it stands, where it is not the body's. */
  readonly legs?: Colour;
  /** Drawn round its middle: 17 units wide, with the ears up to y = -9 and the chin at y = 6. */
  head(pen: Pen, fur: Colour): void;
  /** Drawn from its root: up to 4 units back and 12 up. */
  tail?(pen: Pen, fur: Colour): void;
  /** Drawn round the top of the back, which runs 5 units each way. */
  markings?(pen: Pen): void;
}

export type Pose = (pen: Pen, beast: Beast) => void;

/** A body, which is solid on small grids. */
export function coat({ fill, side }: Pen, colour: Colour): ReturnType<Pen['fill']> {
  return side < LEAST_OUTLINED_SIDE ? fill(colour).solid() : fill(colour);
}

/**
 * A body with dark patches, which end at its edge. On small grids, and now and then on others, it is a plain solid.
 * A patch would empty any solid shape under it, so those are drawn afterwards.
 */
export function patched(pen: Pen, [light, dark]: readonly Colour[], body: string, patches: readonly string[]): void {
  if (pen.side < LEAST_OUTLINED_SIDE || (pen.side <= LARGEST_PLAIN_SIDE && pen.chance(CHANCE_OF_PLAIN))) {
    pen.fill(light).solid().poly(body);
    return;
  }
  pen.pale(light, dark).poly(body);
  const brush = pen.cut(dark);
  for (const patch of patches) brush.poly(patch);
}

/** A strip of ground under the feet. Its long run gives an outlined figure somewhere to start. */
export function turf({ fill }: Pen, left: number, right: number, top: number, colour: Colour = 'pine'): void {
  fill(colour).solid().from(LEAST_OUTLINED_SIDE).poly([left + 1, top, right - 1, top, right, top + 2, left, top + 2]);
}

/** A nose with a mouth under it. */
export function smile({ cut, chance, side }: Pen): void {
  const lip = side >= LEAST_FIGURE_SIDE && chance(0.6) ? 'M 0 1.5 L 1 2.5 L 2 2.5 L 3 1.5' : 'M 0 2.5 L 1 2.5';
  cut('black').both().box(0, 0, 1.5, 1).line(0.8, 'M 0 0.5 L 0 1.5').line(0.8, lip);
}

/** One of the poses, or a portrait where the grid is too small for them. */
export function pose(pen: Pen, poses: readonly Pose[], beast: Beast): void {
  (pen.side < LEAST_FIGURE_SIDE ? portrait : pen.oneOf(poses))(pen, beast);
}

/** Nearly all head, on a body that is just large enough to sit. */
export function portrait({ frame, fill, at, oneOf, chance }: Pen, { fur, body = fur, head, tail }: Beast): void {
  frame(0, 0, 20, 20);
  const rump = tail ? 5 : oneOf([1, 2]);
  if (tail) fill(body).solid().line(1.8, `M 6 19 Q 1 19.5 1 ${oneOf([15, 16])}`);
  const trunk = fill(body).poly(`M 8 12 Q ${rump - 1} 15 ${rump} 20 L ${oneOf([14, 16])} 20 Q 16 16 14.5 12`);
  if (chance(0.4)) trunk.solid();
  head(at(oneOf([9.5, 10.5]), 9), fur);
}

export function sitting({ frame, fill, cut, at, oneOf, chance }: Pen, { fur, body = fur, head, tail }: Beast): void {
  frame(0, 0, 25, 25);
  tail?.(at(oneOf([4, 5]), 23), fur);
  const trunk = fill(body).poly('M 12 13 C 8 15 5 19 6 23 Q 6 25 9 25 L 22 25 Q 22.5 22 20 22 Q 21 17 20 13');
  if (chance(0.3)) trunk.solid();
  // between the legs
  cut('black').line(1, 'M 16.5 19.5 L 16.5 24').line(1, `M 12.5 ${oneOf([19.5, 20.5])} L 12.5 24`);
  head(at(oneOf([14.5, 15.5]), 9), fur);
}

export function standing({ frame, fill, pale, at, oneOf }: Pen, beast: Beast): void {
  const { fur, body = fur, legs = body, head, tail, markings } = beast;
  frame(0, 0, 25, 25);
  tail?.(at(3.5, 14), fur);
  const [back, belly] = [oneOf([11, 12, 13]), oneOf([21, 22])];
  const hips = oneOf([[2, 6, 13, 17], [2, 7, 12, 17], [2, 6, 12, 16]]);
  (markings ? pale(body) : fill(body))
    .poly(`M 12 ${back} L 7 ${back} Q 0 ${back} 2 ${belly} L 19 ${belly} Q 21.5 18 20 13`);
  markings?.(at(8, back));
  for (const hip of hips) fill(legs).solid().box(hip, belly - 1, hip + 3, 25);
  head(at(15.5, 9), fur);
}

/** Upright like a teddy bear. A prop is drawn round the paw that holds it. */
export function holding(prop: (pen: Pen) => void): Pose {
  return ({ frame, pale, at, oneOf }, { fur, body = fur, head }) => {
    frame(0, 0, 25, 25);
    prop(at(22, 17));
    const trunk = at(10.5, 19);
    trunk.fill(body).solid().line(3, 'M 4 -2.5 Q 7.5 -0.5 10.5 -2').line(3,
      `M -4 -3 Q -7 -3 -8.5 ${oneOf([-1, -2, -4])}`)
      .both().oval(0, 0, 5.5, 6).oval(6, 4, 3, 2);
    pale('cream').oval(10.5, 19.5, oneOf([2.5, 3.5]), 3.5);
    head(at(10.5, 9), fur);
  };
}
