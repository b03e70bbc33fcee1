import type { SizeOption } from '../../core/puzzle/size.js';

export const DEFAULT_SIDE = 20;

/** What can be set for a whole run, or for one image. */
export interface PictureOptions {
  /** The grid that the subject is fitted inside, or `"auto"` for the least at which it reads. The default is 20. */
  readonly size?: SizeOption;
  /** Makes exactly the grid of `size`, with the subject in its middle. */
  readonly pad?: boolean;
  /** `"8x4"`: the image is a sheet of sprites in 8 columns and 4 rows, and each becomes a puzzle. */
  readonly sheet?: string;
  /** `"4x3"`: the image becomes one picture of 4 columns and 3 rows of tiles, each a puzzle of `size`. */
  readonly mosaic?: string;
  /** The most colours besides the background, from 1 (the default: black and white) to 8. */
  readonly colours?: number | string;
  /** Another name for `colours`. */
  readonly colors?: number | string;
  /** Whether a photo's background is removed: `auto` (the default), `on` or `off`. */
  readonly cutout?: string;
  /** Takes the image as pixel art with this many pixels to a cell, such as 8 or 2.5. */
  readonly pixelSize?: number | string;
  /** `auto` (the default), `exact`, `silhouette`, `global`, `local` or `outline`. */
  readonly method?: string;
  /** The level to cut at: 0 to 255, or a share such as `"40%"`. With the method `auto`, it selects `global`. */
  readonly threshold?: number | string;
  /** Swap filled and empty. */
  readonly invert?: boolean;
  /** `auto` (the default), `none`, or left, top, width and height in pixels or percentages: `"10%,0,50%,80%"`. */
  readonly crop?: string | readonly (number | string)[];
  /** From 0 to 1. An image whose picture scores less is rejected. */
  readonly minFidelity?: number | string;
  /** The most cells that repair and steering may flip: a count, or a share such as `"3%"`, the default. */
  readonly maxChanges?: number | string;
  readonly author?: string;
  readonly copyright?: string;
  readonly license?: string;
}

/** One image's entry in a settings file. It overrides the run's options. */
export interface ImageSettings extends PictureOptions {
  /** Replaces the title made from the file name. */
  readonly title?: string;
  /** Another name for `author`. */
  readonly credit?: string;
  /** Leave the image out, without counting it as rejected. */
  readonly skip?: boolean;
}

/** A settings file's content: entries by `source.file`, bare file name or glob. `sheet.png#3` is a sheet's third slot. */
export type ConvertSettings = Readonly<Record<string, ImageSettings>>;
