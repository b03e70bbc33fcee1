import { blankField, type Field } from '../field.js';

/** OKLab's three channels. */
export type LabPlanes = readonly [light: Field, red: Field, yellow: Field];

const REACH = 2;
/** In OKLab: smaller differences are fur and grain, and larger ones are edges. */
const EDGE = 0.06;
const HUE_WEIGHT = 2;

/** A bilateral filter: averages each sample with those nearby that are like it, each by its `weight`. */
export function flattened(planes: LabPlanes, { width, height, values: weight }: Field): LabPlanes {
  const [{ values: light }, { values: red }, { values: yellow }] = planes;
  const flat = [blankField(planes[0]), blankField(planes[0]), blankField(planes[0])] as const;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      let total = 0;
      let lights = 0;
      let reds = 0;
      let yellows = 0;
      for (let row = Math.max(0, y - REACH); row <= Math.min(height - 1, y + REACH); row++) {
        const last = row * width + Math.min(width - 1, x + REACH);
        for (let other = row * width + Math.max(0, x - REACH); other <= last; other++) {
          const inLight = light[at] - light[other];
          const inRed = red[at] - red[other];
          const inYellow = yellow[at] - yellow[other];
          const unlike = 1 + (inLight * inLight + HUE_WEIGHT * (inRed * inRed + inYellow * inYellow)) / (EDGE * EDGE);
          const share = weight[other] / (unlike * unlike);
          total += share;
          lights += share * light[other];
          reds += share * red[other];
          yellows += share * yellow[other];
        }
      }
      flat[0].values[at] = lights / total;
      flat[1].values[at] = reds / total;
      flat[2].values[at] = yellows / total;
    }
  }
  return flat;
}
