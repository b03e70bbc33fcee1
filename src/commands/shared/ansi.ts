import type { Paint } from '../../core/puzzle/puzzle-text.js';
import { rgbOf, textColourOn } from '../../support/colour.js';

const TRUE_COLOUR_BITS = 24;
/** Terminals of 256 colours have a cube of these levels, from this index on. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;

/** Undefined where the stream is no terminal, or its user wants no colour. */
export function painterFor(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Paint | undefined {
  if (!stream.isTTY || env.NO_COLOR || env.TERM === 'dumb') return undefined;
  const codeOf = stream.getColorDepth(env) >= TRUE_COLOUR_BITS ? exactCode : cubeCode;
  return (text, colour) => `\x1b[48;${codeOf(colour)};38;${codeOf(textColourOn(colour))}m${text}\x1b[0m`;
}

const exactCode = (colour: string): string => `2;${rgbOf(colour).join(';')}`;

function cubeCode(colour: string): string {
  const nearest = (level: number): number => {
    const distances = CUBE_LEVELS.map((each) => Math.abs(each - level));
    return distances.indexOf(Math.min(...distances));
  };
  return `5;${CUBE_START + rgbOf(colour).reduce((index, level) => index * CUBE_LEVELS.length + nearest(level), 0)}`;
}
