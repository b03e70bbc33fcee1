// Poses for mammals whose large head looks at the viewer, and the features that they share.
import type { Colour, Pen } from '../kit.js';

/** On smaller grids an outline would leave no room inside a body. */
const LEAST_OUTLINED_SIDE = 20;
/** On smaller grids a whole figure would leave no room for the face. */
const LEAST_FIGURE_SIDE = 24;

export interface Beast {
  readonly fur: Colour;
  /** The paint of the body, where it is not the head's. */
  readonly body?: Colour;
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

/** A nose with a curled mouth under it. */
export function smile({ cut }: Pen, nose: Colour = 'black'): void {
  cut(nose).both().box(0, 0, 1.5, 1);
  cut('black').both().line(0.8, 'M 0 0.5 L 0 1.5 L 1 2.5 L 2 2.5 L 3 1.5');
}

/** One of the poses, or a portrait where the grid is too small for them. */
export function pose(pen: Pen, poses: readonly Pose[], beast: Beast): void {
  (pen.side < LEAST_FIGURE_SIDE ? portrait : pen.oneOf(poses))(pen, beast);
}

export function portrait({ frame, fill, at, oneOf }: Pen, { fur, body = fur, head }: Beast): void {
  frame(0, 0, 20, 20);
  const middle = oneOf([9.5, 10.5]);
  fill(body).poly(`M 7 12 Q ${oneOf([2, 4])} 16 1 22 L 15 22 Q 16 17 15 12`);
  head(at(middle, 9), fur);
}

export function sitting({ frame, fill, cut, at, oneOf }: Pen, { fur, body = fur, head, tail }: Beast): void {
  frame(0, 0, 25, 25);
  tail?.(at(oneOf([4, 5]), 23), fur);
  fill(body).poly('M 12 13 C 8 15 5 19 6 23 Q 6 25 9 25 L 22 25 Q 22.5 22 20 22 Q 21 17 20 13');
  // between the legs
  cut('black').line(1, 'M 16.5 19.5 L 16.5 24').line(1, 'M 10.5 19.5 Q 12.5 20 12.5 22 L 12.5 24');
  head(at(oneOf([14.5, 15.5]), 9), fur);
}

export function standing({ frame, fill, part, at, oneOf }: Pen, beast: Beast): void {
  const { fur, body = fur, head, tail, markings } = beast;
  frame(0, 0, 26, 25);
  tail?.(at(4, 14), fur);
  // far legs
  fill(body).solid().poly('M 7 19 L 10 19 L 10 23 L 11 24 L 8 24').poly('M 17 18 L 20 17 L 22 22 L 23 24 L 20 24');
  const back = oneOf([11, 12]);
  part(body).poly(`M 12 ${back} L 7 ${back} C 3 ${back} 2 15 2 18 L 1 25 L 6 25 L 6 23 Q 6 21 9 21 L 13 21 L 13 25
    L 18 25 L 18 21 Q 21 18 20 13`);
  markings?.(at(8, back));
  head(at(16.5, 9), fur);
}

/** Upright like a teddy bear, with the soles showing. A prop is drawn round the paw that holds it. */
export function holding(prop: (pen: Pen) => void): Pose {
  return ({ frame, fill, pale, at }, { fur, body = fur, head, tail }) => {
    frame(0, 0, 25, 25);
    tail?.(at(4, 22), fur);
    prop(at(22, 17));
    const trunk = at(10.5, 19);
    fill(body).oval(10.5, 19, 6.5, 6).line(3, 'M 15 16.5 Q 18 18.5 21 17').line(3, 'M 6 15.5 Q 3.5 16 2.5 18');
    pale('cream').oval(10.5, 19.5, 3.5, 4.5);
    trunk.part(body).solid().both().oval(6, 3.5, 2.5, 2.5);
    trunk.cut('sand').from(30).both().oval(6, 3.8, 1);
    head(at(10.5, 9), fur);
  };
}
