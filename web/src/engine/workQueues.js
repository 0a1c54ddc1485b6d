/**
 * Splits the indices below `count` into a queue for each worker, with work stealing. A queue is a run of neighbours,
 * since a chain with beliefs and the matching chain without them need much the same cached scores. Every other run
 * goes backwards, so that a stopped search has chains of both kinds. An empty queue steals from the end of the
 * longest, so a worker must take its next index only when it is free.
 * @type {(count: number, workers: number) => Iterable<number>[]}
 */
export function workQueues(count, workers) {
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
