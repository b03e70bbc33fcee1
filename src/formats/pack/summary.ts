import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Warned } from '../../support/option-table.js';

/** What a function that writes a pack reports. */
export interface PackSummary extends Warned {
  /** Where the pack is. */
  readonly out: string;
  readonly kept: number;
  /** Kept puzzles in which cells were changed. */
  readonly repaired: number;
  /** Kept puzzles by tier, from easiest to hardest. */
  readonly byTier: readonly { readonly tier: string; readonly count: number }[];
  /** Inputs that gave no puzzle, by reason. */
  readonly rejectedByReason: Readonly<Record<string, number>>;
}

export class Tally {
  private repaired = 0;
  private readonly byTier: Map<string, number>;
  private readonly byReason = new Map<string, number>();

  constructor(tiers: Tiers) {
    this.byTier = new Map(tiers.map(({ name }) => [name, 0]));
  }

  keep(tier: string, changedCells = 0): void {
    if (changedCells > 0) this.repaired++;
    this.byTier.set(tier, (this.byTier.get(tier) ?? 0) + 1);
  }

  reject(reason: string): void {
    this.byReason.set(reason, (this.byReason.get(reason) ?? 0) + 1);
  }

  summary(out: string): PackSummary {
    const byTier = [...this.byTier].map(([tier, count]) => ({ tier, count }));
    const kept = byTier.reduce((sum, { count }) => sum + count, 0);
    return { out, kept, repaired: this.repaired, byTier, rejectedByReason: Object.fromEntries(this.byReason) };
  }
}
