/** Rows that were removed and can be put back, in any order, each between the rows that it was between. */
export class RemovedRows<Row> {
  /** In the order that they had. `at` counts the rows in the deck that come before. */
  private gaps: { readonly row: Row; at: number }[] = [];

  /** Notes a removal. Returns a function that gives the rows with that one put back. */
  add(row: Row, index: number): (rows: readonly Row[]) => Row[] {
    const gap = { row, at: index };
    const later = this.gaps.filter(({ at }) => at > index);
    this.gaps = [...this.gaps.filter(({ at }) => at <= index), gap, ...later];
    for (const other of later) other.at--;
    return (rows) => {
      const place = this.gaps.indexOf(gap);
      for (const other of this.gaps.slice(place + 1)) other.at++;
      this.gaps.splice(place, 1);
      return rows.toSpliced(gap.at, 0, row);
    };
  }
}
