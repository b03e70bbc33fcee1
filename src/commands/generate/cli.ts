import { grouped } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import { summaryText } from '../shared/summary-text.js';
import { GENERATE_OPTIONS } from './options.js';

export default commandWith(GENERATE_OPTIONS, {
  name: 'generate',
  summary: 'Draw puzzles from a seed',
  examples: [
    ['generate --count 100 --size 15 --seed spring --out spring.json', '100 puzzles of any tier'],
    ['generate --count 50 --size 20x15 --tier easy:40,hard:60', 'A mix of tiers'],
    ['generate --count 20 --size 20 --theme animals,food --colours 4', 'Two themes, in colour'],
    ['generate --count 300 --size 5..20', 'A campaign of levels for a game'],
  ],
  async run(options, terminal) {
    const { generate } = await import('./generate.js');
    const summary = await generate(options);
    await terminal.summarise(summaryText(summary, options.report));
    if (summary.kept === summary.asked) return EXIT.done;
    terminal.warn(`Found only ${grouped(summary.kept)} of the ${grouped(summary.asked)} puzzles asked for.`);
    for (const shortfall of summary.shortfalls) terminal.warn(shortfall);
    return EXIT.fellShort;
  },
});
