import { counted } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import { rejectionLines, summaryText } from '../shared/summary-text.js';
import { PACK_OPTIONS } from './options.js';

export default commandWith(PACK_OPTIONS, {
  name: 'pack',
  summary: 'Gather packs, shards and puzzle files into one proven pack',
  examples: [
    ['pack spring.json summer.json --sort progression --out levels.json', 'A level progression from two packs'],
    ['pack shards --out all.json', 'Join the shards of a run'],
    ['pack submissions --repair --skip-unusable --out edited.json', "Import other programs' files"],
  ],
  async run(options, terminal) {
    const { pack } = await import('./pack.js');
    const summary = await pack(options);
    const { kept, rejected, rejectedByReason, filtered, missingShards, doubledShards } = summary;
    const faults = rejected.filter(({ reason }) => reason !== 'repeat' && reason !== 'unlisted');
    for (const line of rejectionLines(faults, summary.out)) terminal.warn(line);
    for (const warning of [...doubledShards, ...missingShards]) terminal.warn(warning);
    const leftOut = filtered > 0 ? `, and left out ${counted(filtered, 'puzzle')} of other tiers` : '';
    await terminal.summarise(
      `Dropped ${counted(rejectedByReason.repeat ?? 0, 'repeat')}${leftOut}\n${summaryText(summary)}`,
    );
    if (kept === 0) terminal.warn('No puzzle was kept.');
    const fellShort = kept === 0 || missingShards.length > 0 || (options.strict && rejected.length > 0);
    return fellShort ? EXIT.fellShort : EXIT.done;
  },
});
