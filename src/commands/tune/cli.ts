import { commandWith, EXIT } from '../shared/command.js';
import { TUNE_OPTIONS } from './options.js';

export default commandWith(TUNE_OPTIONS, {
  name: 'tune',
  summary: "Show how the tiers split puzzles, and fit them to shares or to players' times",
  examples: [
    ['tune spring.json', "Today's cut-offs at each size, and each tier's share"],
    ['tune spring.json --shares 40,30,20,10 --out tiers.json', 'Cut-offs that split these puzzles so'],
    ['tune calendar.json --times plays.csv --report tuning.html --out tiers.json', "Cut-offs from players' times"],
    ['tune calendar.json --times plays.csv --by work --out tiers.json', 'Cut them on another measure than passes'],
    ['tune spring.json --out tiers.json', "Today's tiers as a file, to edit"],
  ],
  async run(options, terminal) {
    const { tune } = await import('./tune.js');
    const { tuningText } = await import('./report/text.js');
    const result = await tune(options);
    terminal.endProgress();
    await terminal.print(options.json ? JSON.stringify(result, undefined, 2) : tuningText(result));
    const written = [result.out, result.report].filter((path) => path !== undefined);
    if (!options.json && written.length > 0) await terminal.summarise(`\nWrote ${written.join(' and ')}`);
    if (options.times === undefined || (result.fit ?? result.colour?.fit) !== undefined) return EXIT.done;
    options.onWarning?.('The times gave no cut-offs, so no tiers file was written.');
    return EXIT.fellShort;
  },
});
