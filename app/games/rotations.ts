/** The list once for each of its rows, beginning with that row. */
export const rotations = <Row>(rows: Row[]): Row[][] =>
  rows.map((_, i) => [...rows.slice(i), ...rows.slice(0, i)]);
