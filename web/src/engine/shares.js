/**
 * Deals the numbers below `count` to the workers. Each gets a run of neighbours, since a chain with beliefs and its
 * twin without need much the same scores. Every other run goes backwards, so that a stopped search has parts of both
 * kinds. A worker that ends its run takes from the far end of the longest that is left, so each must ask for its
 * next number only when it is free.
 * @type {(count: number, workers: number) => Iterable<number>[]}
 */
export function shares(count, workers) {
  const places = [...Array(count).keys()];
  const runs = Array.from({ length: workers }, (_, worker) => {
    const run = places.filter((i) => Math.floor((i * workers) / count) === worker);
    return worker % 2 === 0 ? run : run.toReversed();
  });
  return runs.map(function* (own) {
    while (runs.some((run) => run.length > 0)) {
      const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
      const [next] = own.length > 0 ? own.splice(0, 1) : longest.splice(-1);
      yield next;
    }
  });
}
