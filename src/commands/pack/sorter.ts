import { Spool } from '../../formats/pack/spool.js';
import type { Admitted } from './admit-task.js';
import { type Likeness, levelOrder } from './progression.js';
import { compareValues, type SortValue } from './sort-keys.js';

/** Sorts lines that wait in a temporary file, so that memory holds only their keys. Ties go by arrival. */
export class Sorter {
  private readonly spool = new Spool();
  /** One list for each key. */
  private readonly columns: SortValue[][] = [];
  private readonly arrivals: number[] = [];
  /** One a line, for a level order. */
  private readonly likenesses: Likeness[] = [];

  constructor(private readonly descending: boolean) {}

  add({ json, sortValues, likeness }: Admitted, arrival: number): void {
    this.spool.add(json);
    this.arrivals.push(arrival);
    if (likeness !== undefined) this.likenesses.push(likeness);
    for (const [key, value] of sortValues.entries()) {
      this.columns[key] ??= [];
      this.columns[key].push(value);
    }
  }

  *sorted(): Generator<string> {
    const { spool, columns, arrivals, likenesses, descending } = this;
    const order = Array.from({ length: spool.length }, (_, line) => line).sort(
      (a, b) =>
        columns.reduce((found, column) => found || compareValues(column[a], column[b], descending), 0) ||
        arrivals[a] - arrivals[b],
    );
    for (const line of likenesses.length > 0 ? levelOrder(order, likenesses) : order) yield spool.line(line);
  }

  close(): void {
    this.spool.close();
  }
}
