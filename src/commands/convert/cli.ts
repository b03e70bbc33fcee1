import { quote } from '../../support/errors.js';
import { counted } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import { rejectionLines, summaryText } from '../shared/summary-text.js';
import { CONVERT_OPTIONS } from './options.js';

export default commandWith(CONVERT_OPTIONS, {
  name: 'convert',
  summary: 'Turn images into puzzles',
  examples: [
    ['convert holiday --report holiday.html --out holiday.json', 'A folder of photos, with a sheet to review'],
    ['convert "icons/*.svg" --size 15 --tier easy,medium', 'Icons, as easy or medium puzzles'],
    ['convert sprites.png --sheet 8x4 --size 15 --pad', 'A sprite sheet, as levels of one size'],
    ['convert fox.jpg --mosaic 4x3 --size 15 --colours 4', 'One picture in twelve tiles'],
    ['convert fox.jpg --crop 25%,0,50%,100% --threshold 110', 'One image, by hand'],
    ['convert holiday --settings fixes.json', 'With your fixes for single images'],
  ],
  async run(options, terminal) {
    const { convert } = await import('./convert.js');
    const summary = await convert(options);
    const { found, kept, rejected, doubtful, skipped, settingsFile } = summary;
    for (const line of rejectionLines(rejected, summary.out)) terminal.warn(line);
    for (const key of summary.unusedSettings)
      terminal.warn(`${settingsFile}: ${quote(key)} matches none of the images`);
    if (found === 0) terminal.warn(`No image was found in ${options.inputs.join(', ')}`);
    const lines = [
      settingsFile !== options.settings && `Read the settings in ${settingsFile}`,
      summaryText(summary, options.report),
      doubtful > 0 &&
        `Marked ${counted(doubtful, 'puzzle')} doubtful${options.report === undefined ? ': see them with --report' : ''}`,
      kept > 0 && options.colours === undefined && 'For puzzles in colour, add --colours 5',
      skipped > 0 && `Skipped ${counted(skipped, 'image')}, as the settings ask`,
    ];
    await terminal.summarise(lines.filter(Boolean).join('\n'));
    // With more shards than images, some have nothing to do.
    const idleShard = options.shard !== undefined && found > 0 && rejected.length === 0;
    return (kept === 0 && !idleShard) || (options.strict && rejected.length > 0) ? EXIT.fellShort : EXIT.done;
  },
});
