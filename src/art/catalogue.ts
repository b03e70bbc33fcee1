import { type Artwork, FOLDER_THEMES, type FolderTheme, type Subject, THEME_STYLES } from './subject.js';
import * as animals from './subjects/animals/index.js';
import * as buildings from './subjects/buildings/index.js';
import * as clothes from './subjects/clothes/index.js';
import * as fantasy from './subjects/fantasy/index.js';
import * as food from './subjects/food/index.js';
import * as holidays from './subjects/holidays/index.js';
import * as home from './subjects/home/index.js';
import * as landmarks from './subjects/landmarks/index.js';
import * as music from './subjects/music/index.js';
import * as nature from './subjects/nature/index.js';
import * as people from './subjects/people/index.js';
import * as plants from './subjects/plants/index.js';
import * as seasons from './subjects/seasons/index.js';
import * as space from './subjects/space/index.js';
import * as sport from './subjects/sport/index.js';
import * as symbols from './subjects/symbols/index.js';
import * as tools from './subjects/tools/index.js';
import * as vehicles from './subjects/vehicles/index.js';
import { leastSideOf } from './toolkit/sprite.js';

const FOLDERS: Record<FolderTheme, Record<string, Artwork>> = {
  animals,
  buildings,
  clothes,
  fantasy,
  food,
  holidays,
  home,
  landmarks,
  music,
  nature,
  people,
  plants,
  seasons,
  space,
  sport,
  symbols,
  tools,
  vehicles,
};

function listed(artwork: Artwork, theme: FolderTheme): Subject {
  const { id, title, season, sprites, themes = [], style = THEME_STYLES[theme], weight = 1 } = artwork;
  const leastSide = Math.min(
    artwork.leastSide,
    sprites === undefined ? Number.POSITIVE_INFINITY : leastSideOf(sprites),
  );
  return { id, title, themes: [theme, ...themes], style, weight, leastSide, season, artwork };
}

/** Every subject, in order of id. */
export const SUBJECTS: readonly Subject[] = FOLDER_THEMES.flatMap((theme) =>
  Object.values(FOLDERS[theme]).map((artwork) => listed(artwork, theme)),
).sort((a, b) => (a.id < b.id ? -1 : 1));
