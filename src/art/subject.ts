import type { Scene } from './landscape/view.js';
import type { Setting } from './scene/surroundings.js';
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

/** The tilt of a subject that lies well from corner to corner. */
export const DIAGONAL = 0.125;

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
  readonly setting: Setting;
  /** The shortest side of a grid on which the drawing or scene can be recognised. */
  readonly leastSide: number;
  /** It is never mirrored, as a letter or a sign must not be. */
  readonly oneWay?: boolean;
  /** Stand in on smaller grids. */
  readonly sprites?: SpriteSheet;
}

/** One thing, which is set in its surroundings. */
export interface Figure extends Facts {
  readonly draw: Drawing;
  /** The most that it may be turned, in turns. */
  readonly tilt?: number;
}

/** A view that is laid out for the grid's own shape. */
export interface Landscape extends Facts {
  readonly scene: Scene;
  /** The scene paints the sun itself, so it is never set at night. */
  readonly ownSky?: boolean;
}

/** What a subject's file holds. */
export type Artwork = Figure | Landscape;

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
export function subject(artwork: Figure): Figure;
export function subject(artwork: Landscape): Landscape;
export function subject(artwork: Artwork): Artwork {
  return artwork;
}
