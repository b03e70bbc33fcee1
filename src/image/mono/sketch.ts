import { blur, clamp, type Field, fieldOf, quantile, ramp } from '../field.js';
import type { Grid } from '../grid.js';
import type { Scene } from '../scene/scene.js';
import { keepStrokesAndGaps } from '../strokes.js';
import { greyTonesOf, type Tones } from './tones.js';

/** The share of a cell that a leg, or the gap between two, must cover to be kept. */
const LEAST = { limb: 0.28, gap: 0.42 };
/** How much lines and blackness count beside shade, and the lightness at which black starts. */
const WEIGHT = { lines: 1.3, black: 0.3, blackBelow: 0.32 };
/** Whatever share is asked for, all that is darker than `most` is filled. Under half, nothing fainter than `least` is. */
const DARK = { least: 0.03, most: 0.22 };
/** Ink runs from none to full over this many times the span of darkness between two quantiles. */
const SPAN = { from: 0.1, to: 0.9, times: 1.4, least: 0.6 };
/** Line logic can't start on a thin outline. A second runs where the blurred shape reaches, but not into narrow gaps. */
const OUTER_LINE = { blur: 1.2, from: 0.14, to: 0.5 };
/** A marking is carved where it is in the strongest `share` of the subject, and its contrast is `faintest` or more. */
const MARKING = { share: 0.13, faintest: 0.06, ink: 0.3 };
/** A part this much lighter than the subject's usual tone is left white. */
const LIGHT_PART = { from: 0.17, to: 0.4, weight: 1.8 };
/** A subject lighter than this has dark markings. */
const PALE = 0.47;
/** Carving a limb would leave only its outline. The body is where the blurred shape stays this full. */
const BODY = { blur: 2, from: 0.6, to: 0.8 };
const RIM_INK = 0.8;

/** A photo on one grid, to be inked in one of two ways. */
export class Sketch {
  private readonly tones: Tones;
  private readonly shape: Field;

  constructor(scene: Scene, grid: Grid) {
    this.tones = greyTonesOf(scene, grid);
    this.shape = shapeOf(scene, grid);
  }

  /** An outline, and inside it the darkest lines and parts, up to a `share` of the subject. */
  shaded(share: number): Field {
    const { light, lines, shade, spots } = this.tones;
    const dark = shade.map(
      (value, cell) => value + WEIGHT.lines * lines[cell] + WEIGHT.black * ramp(light[cell], WEIGHT.blackBelow, 0),
    );
    const level = this.quantileOf(dark, 1 - share);
    const cut = clamp(level, share < 0.5 ? DARK.least : Math.min(level, DARK.least), DARK.most);
    const span = Math.max(SPAN.least, SPAN.times * (this.quantileOf(dark, SPAN.to) - this.quantileOf(dark, SPAN.from)));
    const ink = fieldOf(this.shape, (cell) => clamp(0.5 + (dark[cell] - cut) / span));
    for (const cell of spots) ink.values[cell] = 1;
    return ink;
  }

  /** Filled, but for its eyes and its strongest markings: the dark ones of a pale subject, the light ones of a dark. */
  solid(): Field {
    const { light, lines, spots } = this.tones;
    const usual = this.quantileOf(light, 0.5);
    const isPale = usual > PALE;
    const marks = isPale ? lines : lines.map((value) => -value);
    const unit = Math.max(MARKING.faintest, this.quantileOf(marks, 1 - MARKING.share));
    const body = blur(this.shape, BODY.blur).values;
    const ink = fieldOf(this.shape, (cell) => {
      const lightPart = isPale ? 0 : ramp(light[cell] - usual, LIGHT_PART.from, LIGHT_PART.to);
      const mark = marks[cell] / unit + LIGHT_PART.weight * lightPart;
      return clamp(0.5 + MARKING.ink * (1 - mark * ramp(body[cell], BODY.from, BODY.to)));
    });
    const { width } = this.shape;
    for (const cell of spots) {
      const filledSides = [-1, 1, -width, width].filter((step) => ink.values[cell + step] >= 0.5).length;
      ink.values[cell] = isPale || filledSides > 2 ? 0 : 1;
    }
    return ink;
  }

  private quantileOf(values: Float32Array, share: number): number {
    return quantile(
      values.filter((_, cell) => this.shape.values[cell] >= 0.5),
      share,
    );
  }
}

/** How much of each cell the subject claims, with its thin parts kept. Without one, the whole frame. */
function shapeOf(scene: Scene, grid: Grid): Field {
  const cover = scene.coverOver(grid);
  return cover ? keepStrokesAndGaps(cover, LEAST.limb, LEAST.gap) : fieldOf(grid, () => 1);
}

/** Empties a subject's background, and fills its edge so that the outline is whole. */
export function outlined(ink: Field, scene: Scene, grid: Grid, bold: boolean): Field {
  const whole = shapeOf(scene, grid);
  const { width, values: shape } = whole;
  const near = bold ? blur(whole, OUTER_LINE.blur).values : undefined;
  return fieldOf(ink, (cell) => {
    if (shape[cell] < 0.5)
      return near && near[cell] > OUTER_LINE.from && near[cell] < OUTER_LINE.to ? RIM_INK : shape[cell];
    const x = cell % width;
    const around = Math.min(shape[cell - 1], shape[cell + 1], shape[cell - width], shape[cell + width]);
    return x > 0 && x < width - 1 && around >= 0.5 ? ink.values[cell] : Math.max(RIM_INK, shape[cell]);
  });
}
