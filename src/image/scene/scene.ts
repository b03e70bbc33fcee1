import { blankField, type Field } from '../field.js';
import { type Grid, oncePerGrid, Sampler } from '../grid.js';
import { type Box, lightOf, type Raster, rednessOf, wholeBox, yellownessOf } from '../raster.js';
import { withoutBacking } from './backing.js';
import { type Foreground, findForeground, foregroundOf } from './foreground.js';
import { isFlat, isFramedPhoto } from './kind.js';

/** The three channels of a `Colour`, each as a field. */
export type Planes = readonly [light: Field, red: Field, yellow: Field];

/** A subject lighter than this would vanish on white. */
const PALE = { light: 0.82, leastShare: 0.6, backdrop: 40 };
const FAINTEST_MARK = 0.015;

/** An image as the methods see it: its colours, and its subject where it stands on a clear ground. */
export class Scene {
  readonly raster: Raster;
  readonly foreground: Foreground | undefined;
  /** The image without its margins. */
  readonly box: Box;
  /** It is drawn in flat colours, as an icon or a logo is. */
  readonly flat: boolean;
  /** Flat colours on a ground of their own. */
  readonly artwork: boolean;
  /** The grey, from 0 to 255, that stands in for a transparent ground. */
  readonly backdrop: number;
  /** The foreground is a photo's subject, as the model cut it out. */
  readonly cutout: boolean;
  readonly photo: boolean;
  readonly planes: Planes;
  private readonly samplers: readonly Sampler[];
  private maskSampler: Sampler | undefined;

  constructor(image: Raster) {
    this.photo = image.photo !== undefined;
    this.cutout = image.cutout !== undefined;
    const mounted = image.cutout ? foregroundOf(image.cutout) : this.photo ? undefined : findForeground(image);
    const raster = (mounted && !this.photo && withoutBacking(image, mounted)) || image;
    const found = raster === image ? mounted : findForeground(raster);
    this.raster = raster;
    this.flat = !this.photo && isFlat(raster, found);
    this.box = raster.photo?.box ?? found?.box ?? wholeBox(raster);
    this.foreground = found && !this.flat && !this.cutout && isFramedPhoto(found) ? undefined : found;
    this.artwork = this.foreground !== undefined && this.flat;
    this.backdrop =
      found !== undefined && found.ground === undefined && !this.cutout && isPale(raster) ? PALE.backdrop : 255;
    this.planes = planesOf(raster, this.backdrop);
    this.samplers = this.planes.map((plane) => new Sampler(plane));
  }

  isBlank(): boolean {
    const isEven = ({ values }: Field): boolean => values.every((value) => Math.abs(value - values[0]) < FAINTEST_MARK);
    return this.planes.every(isEven);
  }

  readonly lightOver = oncePerGrid((grid): Field => this.samplers[0].over(grid));

  /** The mean colour of each cell. */
  readonly coloursOver = oncePerGrid(
    (grid): Planes => [this.lightOver(grid), this.samplers[1].over(grid), this.samplers[2].over(grid)],
  );

  /** How much of each cell the subject covers. Undefined where there is no subject. */
  coverOver(grid: Grid): Field | undefined {
    if (this.foreground !== undefined) this.maskSampler ??= new Sampler(this.foreground.mask);
    return this.maskSampler?.over(grid);
  }
}

function isPale({ data }: Raster): boolean {
  let pale = 0;
  let all = 0;
  for (let at = 0; at < data.length; at += 4) {
    all += data[at + 3];
    if (Math.min(data[at], data[at + 1], data[at + 2]) > 255 * PALE.light) pale += data[at + 3];
  }
  return pale > PALE.leastShare * all;
}

function planesOf(raster: Raster, backdrop: number): Planes {
  const { data } = raster;
  const planes = [blankField(raster), blankField(raster), blankField(raster)] as const;
  const [{ values: lights }, { values: reds }, { values: yellows }] = planes;
  for (let pixel = 0; pixel < lights.length; pixel++) {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    const alpha = data[4 * pixel + 3] / 255;
    lights[pixel] = alpha * lightOf(red, green, blue) + ((1 - alpha) * backdrop) / 255;
    reds[pixel] = alpha * rednessOf(red, green);
    yellows[pixel] = alpha * yellownessOf(red, green, blue);
  }
  return planes;
}
