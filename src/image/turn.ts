import { blankField, clamp, type Field } from './field.js';
import type { Raster } from './raster.js';

/** A rounder subject has no long axis. */
const LEAST_ELONGATION = 0.3;

/** Degrees from the nearest of level and upright to the long axis of a mask, clockwise. */
export function slantOf({ width, values }: Field): number {
  const moment = (ofX: number, ofY: number): number =>
    values.reduce((sum, mass, pixel) => sum + mass * (pixel % width) ** ofX * Math.floor(pixel / width) ** ofY, 0);
  const [mass, x, y] = [moment(0, 0), moment(1, 0), moment(0, 1)];
  const wide = moment(2, 0) - (x * x) / mass;
  const high = moment(0, 2) - (y * y) / mass;
  const skew = moment(1, 1) - (x * y) / mass;
  if (Math.hypot(wide - high, 2 * skew) < LEAST_ELONGATION * (wide + high)) return 0;
  const degrees = (Math.atan2(2 * skew, wide - high) * 90) / Math.PI;
  return degrees - 90 * Math.round(degrees / 90);
}

/** Turns an image clockwise about its middle. The new corners take the colour of its first pixel. */
export function turnRaster(raster: Raster, degrees: number): Raster {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const width = Math.ceil(raster.width * Math.abs(cos) + raster.height * Math.abs(sin));
  const height = Math.ceil(raster.width * Math.abs(sin) + raster.height * Math.abs(cos));
  const data = new Uint8Array(4 * width * height);
  const mask = raster.cutout?.values;
  const cutout = mask && blankField({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const right = (pixel % width) + 0.5 - width / 2;
    const down = Math.floor(pixel / width) + 0.5 - height / 2;
    const x = Math.floor(raster.width / 2 + right * cos + down * sin);
    const y = Math.floor(raster.height / 2 - right * sin + down * cos);
    const inside = x === clamp(x, 0, raster.width - 1) && y === clamp(y, 0, raster.height - 1);
    const from = inside ? 4 * (y * raster.width + x) : 0;
    for (let channel = 0; channel < 4; channel++) data[4 * pixel + channel] = raster.data[from + channel];
    if (cutout && inside) cutout.values[pixel] = mask[from / 4];
  }
  return { ...raster, width, height, data, cutout, photo: raster.photo && { faces: [] } };
}
