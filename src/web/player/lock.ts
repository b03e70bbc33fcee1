import { shake256 } from '@noble/hashes/sha3.js';
import type { Reveal } from '../../core/puzzle/puzzle.js';

/** All that would give a puzzle's picture away. */
export interface Spoilers {
  /** A tile has its mosaic's name. */
  readonly title?: string;
  readonly credits?: string;
  readonly reveal?: Reveal;
}

/** Base64 that only the solution opens. It stops a look at the page's source, but not someone who runs a solver. */
export function lock(spoilers: Spoilers, solution: readonly string[]): string {
  const bytes = masked(new TextEncoder().encode(JSON.stringify(spoilers)), solution);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function unlock(locked: string, solution: readonly string[]): Spoilers {
  const bytes = Uint8Array.from(atob(locked), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(masked(bytes, solution)));
}

/** Masking twice gives the bytes back. The browser's own ciphers are asynchronous, and absent over plain HTTP. */
function masked(bytes: Uint8Array, solution: readonly string[]): Uint8Array {
  return shake256(new TextEncoder().encode(solution.join('/')), { dkLen: bytes.length }).map(
    (mask, at) => mask ^ bytes[at],
  );
}
