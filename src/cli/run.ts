import { EXIT, type ExitCode } from '../commands/shared/command.js';
import { Terminal } from '../commands/shared/terminal.js';
import { messageOf, NonoforgeError } from '../support/errors.js';
import { parseCall } from './parse.js';

/** Does what the words after `nonoforge` ask. A failure is printed, and never thrown. */
export async function runCommandLine(words: readonly string[], signal: AbortSignal): Promise<ExitCode> {
  let terminal = new Terminal(false);
  signal.addEventListener('abort', () => terminal.endProgress());
  try {
    const call = await parseCall(words);
    if (call === undefined) return EXIT.done;
    terminal = new Terminal(call.options.quiet === true);
    const warnings: string[] = [];
    const options = {
      ...call.options,
      signal,
      onProgress: 'onProgress' in call.options ? terminal.showProgress : undefined,
      onWarning: 'onWarning' in call.options ? (message: string) => warnings.push(message) : undefined,
    };
    if (options.onProgress !== undefined) terminal.expectProgress();
    return await call.command.run(options, terminal).finally(() => terminal.warnOf(warnings));
  } catch (error) {
    terminal.warn(error instanceof NonoforgeError ? error.message : `nonoforge failed: ${messageOf(error)}`);
    if (process.env.NONOFORGE_DEBUG) console.error(error);
    return EXIT.unusable;
  } finally {
    terminal.endProgress();
  }
}
