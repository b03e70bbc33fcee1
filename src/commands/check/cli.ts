import { commandWith, EXIT } from '../shared/command.js';
import { JsonList } from '../shared/json-list.js';
import { CHECK_OPTIONS } from './options.js';
import { CheckText, isSound } from './text.js';

export default commandWith(CHECK_OPTIONS, {
  name: 'check',
  summary: 'Prove each puzzle from its clues, and say what is wrong with any that is not no-guess',
  examples: [
    ['check spring.json', 'Prove a pack, and everything that it says of its puzzles'],
    ['check submissions --timeout 60 --json', 'A verdict on every puzzle in a folder, as data'],
  ],
  async run(options, terminal) {
    const { check } = await import('./check.js');
    const output = options.json ? new JsonList(terminal) : new CheckText(terminal);
    let flawed = false;
    let unusable = false;
    const onUnusable = ({ message }: Error): void => {
      unusable = true;
      terminal.warn(message);
    };
    for await (const entry of check({ ...options, onUnusable })) {
      flawed ||= !isSound(entry);
      // A reader that stops early, such as `head`, ends the process with this code.
      if (flawed) process.exitCode ??= EXIT.fellShort;
      await output.add(entry);
    }
    if (output.count > 0 || !unusable) await output.close();
    if (unusable) return EXIT.unusable;
    return flawed ? EXIT.fellShort : EXIT.done;
  },
});
