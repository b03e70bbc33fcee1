import check from '../commands/check/cli.js';
import convert from '../commands/convert/cli.js';
import daily from '../commands/daily/cli.js';
import edit from '../commands/edit/cli.js';
import exportCommand from '../commands/export/cli.js';
import generate from '../commands/generate/cli.js';
import pack from '../commands/pack/cli.js';
import type { Command } from '../commands/shared/command.js';
import solve from '../commands/solve/cli.js';
import subjects from '../commands/subjects/cli.js';
import tune from '../commands/tune/cli.js';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly Command[] = [
  generate,
  convert,
  daily,
  edit,
  subjects,
  tune,
  check,
  solve,
  pack,
  exportCommand,
];
