import { commandWith, EXIT } from '../shared/command.js';
import { EDIT_OPTIONS } from './options.js';

export default commandWith(EDIT_OPTIONS, {
  name: 'edit',
  summary: 'See a pack or a calendar in the browser, and mend it by hand',
  examples: [
    ['edit holiday.json', 'Review converted photos, crop them and paint on them'],
    ['edit holiday.json --images ~/Pictures/holiday', 'With photos that are kept elsewhere'],
    ['edit calendar.json --split site/days', 'Redo, swap or remove days that are not published yet'],
    ['edit drawings.json', 'Start a new pack'],
  ],
  async run(options, terminal) {
    const { startEditor } = await import('./server.js');
    const { link, closed } = await startEditor({ ...options, onWarning: (message) => terminal.warn(message) });
    await terminal.print(link);
    terminal.warn('Press Ctrl-C to stop. Work that is not saved yet is kept for next time.');
    if (options.open !== false) {
      const { default: open } = await import('open');
      await open(link).catch(() => terminal.warn('No browser could be started, so open the link yourself.'));
    }
    await closed;
    return EXIT.done;
  },
});
