import type { Colour } from './toolkit/colours.js';
import type { Drawing } from './toolkit/sketch.js';
import type { SpriteSheet } from './toolkit/sprite.js';

/** Each of these themes is a folder of subjects/. Its subjects are of this style, unless they name another. */
export const THEME_STYLES = {
  animals: 'creature',
  buildings: 'building',
  clothes: 'object',
  fantasy: 'creature',
  food: 'object',
  holidays: 'ornament',
  home: 'object',
  landmarks: 'building',
  music: 'object',
  nature: 'landscape',
  people: 'creature',
  plants: 'plant',
  seasons: 'object',
  space: 'object',
  sport: 'object',
  symbols: 'ornament',
  tools: 'object',
  vehicles: 'vehicle',
} as const;

/** Themes whose subjects are in the folders of others. */
const OCCASIONS = [
  'christmas',
  'easter',
  'halloween',
  'new-year',
  'valentine',
  'spring',
  'summer',
  'autumn',
  'winter',
] as const;

export type FolderTheme = keyof typeof THEME_STYLES;
export type Theme = FolderTheme | (typeof OCCASIONS)[number];
export type PictureStyle = (typeof THEME_STYLES)[FolderTheme] | 'ship';
export const FOLDER_THEMES = Object.keys(THEME_STYLES) as readonly FolderTheme[];
export const THEMES: readonly Theme[] = [...FOLDER_THEMES, ...OCCASIONS];

/** Days of every year as `MM-DD`, both included. It may run over the new year. */
export interface Season {
  readonly from: string;
  readonly to: string;
}

const DAY: readonly Colour[] = ['sky', 'sky', 'sky', 'cream', 'blush'];
const WALLS: readonly Colour[] = ['cream', 'blush', 'mint', 'lilac', 'sky'];

/** Where a subject may be found, which decides what is behind it in colour, and which others it shares a long grid with. */
export const BACKDROPS = {
  land: DAY,
  road: DAY,
  sea: DAY,
  air: DAY,
  underwater: ['aqua'],
  space: ['night'],
  table: WALLS,
  plain: WALLS,
} satisfies Record<string, readonly Colour[]>;

/** From this side on, only subjects with a detailed drawing are dealt unasked. */
export const LEAST_LARGE_SIDE = 25;

interface Facts {
  /** Stored in packs and schedules, so it never changes. The file has the same name. */
  readonly id: string;
  readonly title: string;
  /** Themes besides that of its folder. */
  readonly themes?: readonly Theme[];
  readonly style?: PictureStyle;
  /** How often it comes up against others. The default is 1. */
  readonly weight?: number;
  /** When a calendar may show it unasked. */
  readonly season?: Season;
  readonly setting: keyof typeof BACKDROPS;
  /** The shortest side of a grid on which the drawing can be recognised. */
  readonly leastSide: number;
  /** On a smaller grid it can be recognised but is not worth printing, so it is drawn only when asked for. */
  readonly dealtFrom?: number;
  /** The side from which `detailed` takes the place of `draw`, where that is less than `LEAST_LARGE_SIDE`. */
  readonly detailedFrom?: number;
  /** It is never mirrored, as a letter or a sign must not be. */
  readonly oneWay?: boolean;
  /** Stand in on smaller grids. */
  readonly sprites?: SpriteSheet;
}

/** What a subject's file holds: a bold drawing for small grids, one with inner detail for large grids, or both. */
export type Artwork = Facts &
  ({ readonly draw: Drawing; readonly detailed?: Drawing } | { readonly draw?: undefined; readonly detailed: Drawing });

export function drawingAt({ draw, detailed, detailedFrom = LEAST_LARGE_SIDE }: Artwork, side: number): Drawing {
  return draw === undefined ? detailed : side < detailedFrom ? draw : (detailed ?? draw);
}

/** A subject as the catalogue lists it. */
export interface Subject extends Pick<Facts, 'id' | 'title' | 'season'> {
  /** Its folder's comes first. */
  readonly themes: readonly Theme[];
  readonly style: PictureStyle;
  readonly weight: number;
  /** It can be drawn on any grid whose shorter side is at least this. */
  readonly leastSide: number;
  readonly artwork: Artwork;
}

/** Gives a subject's file its types. */
export function subject(artwork: Artwork): Artwork {
  return artwork;
}
