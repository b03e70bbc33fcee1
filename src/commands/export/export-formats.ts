import { extname } from 'node:path';
import { WRITTEN_FORMATS } from '../../formats/table.js';

/** nonoforge's own renderings, then the formats of other programs. */
const ROWS = [
  { name: 'html', endings: { several: '.htm' } },
  { name: 'pdf', endings: { several: '.pdf' } },
  { name: 'svg', endings: { one: '.svg' } },
  { name: 'png', endings: { one: '.png' } },
  ...WRITTEN_FORMATS,
] as const;

export type ExportFormat = (typeof ROWS)[number]['name'];
export const EXPORT_FORMATS = ROWS.map(({ name }) => name);
/** Those that can fill a folder with one file a puzzle. */
export const FOLDER_FORMATS = ROWS.filter(({ endings }) => 'one' in endings).map(({ name }) => name);

export function formatOfExtension(path: string): ExportFormat | undefined {
  const extension = extname(path).toLowerCase();
  return ROWS.find(({ name, endings }) => [`.${name}`, ...Object.values(endings)].includes(extension))?.name;
}
