import { readFileSync, writeFileSync } from 'node:fs';
import { DRAW_OPTIONS } from '../src/art/search/options.js';
import { COMMANDS } from '../src/cli/commands.js';
import { IMAGE_OPTIONS } from '../src/image/controls.js';
import type { OptionTable } from '../src/support/option-table.js';

const TABLES: readonly (readonly [module: string, table: OptionTable])[] = [
  ...COMMANDS.map(({ name, table }) => [`commands/${name}/options`, table] as const),
  ['art/search/generate-puzzle', DRAW_OPTIONS],
  ['image/controls', IMAGE_OPTIONS],
];

/** Copies each option's help into the built declarations, where an editor shows it on hovering. */
export function addHovers(): void {
  for (const [module, table] of TABLES) {
    const file = `dist/${module}.d.ts`;
    const documented = readFileSync(file, 'utf8').replace(/^ {4}(\w+): /gm, (row, key: string) => {
      const { help, default: value, shownDefault = value } = table[key] ?? {};
      if (help === undefined) return row;
      return `    /** ${help}.${shownDefault === undefined ? '' : ` Default: ${shownDefault}.`} */\n${row}`;
    });
    writeFileSync(file, documented);
  }
}
