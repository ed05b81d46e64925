// What the probes in a copy of a program call. watch/trace.rs reads what they write.

// eslint-disable-next-line no-unused-vars
const Floodrun = (() => {
  // A LeetCode function is given a `process` that prints nothing.
  const real = globalThis.process ?? process;
  const counts = [];
  let fuel = 40_000_000;

  function burn(cost) {
    fuel -= cost;
    if (fuel < 0) real.exit(1);
    return true;
  }

  function numbers(value, depth) {
    if (Number.isInteger(value)) return [value];
    if (typeof value === "string" && /^-?\d+\D+-?\d+$/.test(value)) return value.match(/\d+/g);
    if (depth === 0 || typeof value !== "object" || !value || value.length > 6) return [];
    return Object.values(value).flatMap((part) => numbers(part, depth - 1));
  }

  function note(site, ...values) {
    const count = (counts[site] = (counts[site] ?? 0) + 1);
    if (count <= 2048 || count % 256 === 0)
      real.stdout.write(`\x01${[site, ...numbers(values, 3)].join(" ")}\n`);
    return burn(2);
  }

  const test = (site, value) => (note(site, value ? 1 : 0), value);
  const value = (site, given) => (note(site, given), given);
  return { burn, note, look: note, test, value };
})();
