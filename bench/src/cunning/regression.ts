/** Holds a weight near 0 until there is evidence for it. */
const RIDGE = 1;
const SWEEPS = 300;

const dot = (a: number[], b: number[]) => a.reduce((sum, one, at) => sum + one * (b[at] ?? 0), 0);

/** Least squares for `outcome = scale * (weights · signs)`, from samples that it need not keep. */
export class Regression {
  private readonly rows: { products: number[]; outcome: number }[] = [];

  add(signs: number[], scale: number, outcome: number): void {
    for (let at = 0; at < signs.length; at++) {
      const row = (this.rows[at] ??= { products: signs.map(() => 0), outcome: 0 });
      const scaled = scale * (signs[at] ?? 0);
      if (!scaled) continue;
      row.outcome += scaled * outcome;
      for (let other = 0; other < signs.length; other++)
        row.products[other] = (row.products[other] ?? 0) + scaled * scale * (signs[other] ?? 0);
    }
  }

  /** By Gauss–Seidel. */
  solve(): number[] {
    const weights = this.rows.map(() => 0);
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      for (const [at, { products, outcome }] of this.rows.entries()) {
        weights[at] = 0;
        weights[at] = (outcome - dot(products, weights)) / ((products[at] ?? 0) + RIDGE);
      }
    return weights;
  }
}
