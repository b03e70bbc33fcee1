import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onFile } from '../../support/files/file-error.js';

/** Lines that wait in a temporary file, so that memory need not hold them. Call `close` in a `finally`. */
export class Spool {
  private readonly name = `a temporary file in ${tmpdir()}`;
  private readonly descriptor: number;
  /** Line n lies between offsets n and n + 1. */
  private readonly offsets = [0];

  constructor() {
    const path = join(tmpdir(), `nonoforge-${randomUUID()}`);
    this.descriptor = onFile(this.name, 'write', () => openSync(path, 'wx+', 0o600));
    // Without a name, the file goes when the process does, however that ends.
    onFile(this.name, 'write', () => unlinkSync(path));
  }

  get length(): number {
    return this.offsets.length - 1;
  }

  add(line: string): void {
    const bytes = Buffer.from(line);
    onFile(this.name, 'write', () => writeFileSync(this.descriptor, bytes));
    this.offsets.push(this.offsets[this.length] + bytes.length);
  }

  line(index: number): string {
    const bytes = Buffer.allocUnsafe(this.offsets[index + 1] - this.offsets[index]);
    onFile(this.name, 'read', () => readSync(this.descriptor, bytes, 0, bytes.length, this.offsets[index]));
    return bytes.toString();
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
