import { COMMANDS } from '../src/cli/commands.js';
import { flagsOf } from '../src/cli/parse.js';
import { groupBy } from '../src/support/group-by.js';

const HEADING = '| option | on | meaning |\n| --- | --- | --- |\n';

/** The page with its table of options made afresh from the commands' own tables. */
export function withOptionsTable(page: string): string {
  const start = page.indexOf(HEADING);
  if (start < 0) throw new Error('the page has no table of options');
  return `${page.slice(0, start)}${HEADING}${rows().join('')}${page.slice(start).replace(/^(\|.*\n)+/, '')}`;
}

/** Commands share a row where their help for an option is the same. */
function rows(): string[] {
  const flags = COMMANDS.flatMap(({ name: command, table }) =>
    Object.entries(flagsOf(table)).map(([name, { alias = [], describe, defaultDescription }]) => ({
      command,
      names: [name, alias].flat().map((each) => `\`${each.length === 1 ? '-' : '--'}${each}\``),
      meaning: `${describe}${defaultDescription === undefined ? '' : ` [${defaultDescription}]`}`,
    })),
  );
  return [...groupBy(flags, ({ names, meaning }) => `${names[0]} ${meaning}`).values()]
    .sort(([a], [b]) => a.names[0].localeCompare(b.names[0], 'en'))
    .map((alike) => {
      const [{ names, meaning }] = alike;
      const commands = alike.map(({ command }) => command).join(', ');
      return `| ${names.join(', ')} | ${commands} | ${meaning.replace(/[|*<]/g, '\\$&')} |\n`;
    });
}
