/** Makes something once for each table, when it is first asked for. */
export function perTable<Table extends object, Made>(make: (table: Table) => Made) {
  const made = new WeakMap<Table, Made>();
  return (table: Table): Made => {
    const one = made.get(table) ?? make(table);
    made.set(table, one);
    return one;
  };
}
