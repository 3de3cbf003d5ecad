/**
 * `{ ...base, ...changes }` for code that runs with every move. In Node 20 a spread gives its result
 * a hidden class of its own, which throws away the compiled code of whatever reads it.
 */
export const changed = <Base extends object>(base: Base, changes?: Partial<Base>): Base =>
  Object.assign({}, base, changes);
