import { aligned } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import { JsonList } from '../shared/json-list.js';
import { SUBJECTS_OPTIONS } from './options.js';
import type { SubjectEntry } from './subjects.js';

export default commandWith(SUBJECTS_OPTIONS, {
  name: 'subjects',
  summary: 'List what generate and daily can draw',
  examples: [
    ['subjects --theme animals --size 10', 'The animals that fit a small grid'],
    ['subjects --json', 'Every subject, as data'],
  ],
  async run(options, terminal) {
    const { subjects } = await import('./subjects.js');
    const entries = await subjects(options);
    if (options.json) {
      const list = new JsonList(terminal);
      for (const subject of entries) await list.add(subject);
      await list.close();
    } else await terminal.print(tableOf(entries));
    return EXIT.done;
  },
});

/** The title goes last, since its width on screen is not its length in every script. */
function tableOf(subjects: readonly SubjectEntry[]): string {
  const rows = subjects.map(({ id, leastSide, themes, season, title }) => {
    const days = season ? `${season.from}..${season.to}` : '';
    return [id, String(leastSide), themes.join(), days, title];
  });
  return aligned([['id', 'least side', 'themes', 'season', 'title'], ...rows]).join('\n');
}
