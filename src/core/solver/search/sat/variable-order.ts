const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;

/** A heap of variables, with those that took part in the most recent conflicts on top. */
export class VariableOrder {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  /** Each variable's place in the heap, or -1. */
  private readonly place: Int32Array;
  private size: number;
  private increment = 1;

  constructor(variables: number) {
    this.activity = new Float64Array(variables);
    this.heap = new Int32Array(variables).map((_, variable) => variable);
    this.place = this.heap.slice();
    this.size = variables;
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.place[variable] >= 0) this.siftUp(variable, this.place[variable]);
  }

  /** Makes later bumps count for more, which is the same as fading all earlier ones. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    for (let variable = 0; variable < this.activity.length; variable++) this.activity[variable] /= this.increment;
    this.increment = 1;
  }

  insert(variable: number): void {
    if (this.place[variable] < 0) this.siftUp(variable, this.size++);
  }

  /** Removes the most active variable. */
  pop(): number {
    const { heap, place, activity } = this;
    const top = heap[0];
    const last = heap[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      heap[at] = heap[child];
      place[heap[at]] = at;
      at = child;
    }
    heap[at] = last;
    place[last] = at;
    place[top] = -1;
    return top;
  }

  private siftUp(variable: number, from: number): void {
    const { heap, place, activity } = this;
    let at = from;
    while (at > 0 && activity[heap[(at - 1) >> 1]] < activity[variable]) {
      heap[at] = heap[(at - 1) >> 1];
      place[heap[at]] = at;
      at = (at - 1) >> 1;
    }
    heap[at] = variable;
    place[variable] = at;
  }
}
