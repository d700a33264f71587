// Pairings often tie, and which one wins shows in the frames. Assignment libraries break ties in other ways.
import type { Vec3 } from '../../blocks/position.ts';

/** The exact search takes cubic time. Longer lists are paired in their order. */
export const MAX_EXACT_PAIRS = 1000;

/** Pairs as many points as possible, with the least total squared distance. Returns index pairs. */
export function closestPairs(from: readonly Vec3[], to: readonly Vec3[]): [from: number, to: number][] {
  if (from.length > to.length) return closestPairs(to, from).map(([a, b]) => [b, a]);
  if (to.length > MAX_EXACT_PAIRS) return from.map((_, index) => [index, index]);

  // The Hungarian method: each start joins along the cheapest chain of reassignments. The extra target is its root.
  const root = to.length;
  const startPrice = new Float64Array(from.length);
  const targetPrice = new Float64Array(root + 1);
  const holder = new Int32Array(root + 1).fill(-1);
  const cameFrom = new Int32Array(root + 1);
  for (let start = 0; start < from.length; start++) {
    const slack = new Float64Array(root + 1).fill(Infinity);
    const isReached = new Uint8Array(root + 1);
    let target = root;
    for (holder[root] = start; holder[target]! >= 0;) {
      isReached[target] = 1;
      const moved = holder[target]!;
      let next = root;
      for (let other = 0; other < root; other++) {
        if (isReached[other]) continue;
        const cost = squaredDistance(from[moved]!, to[other]!) - startPrice[moved]! - targetPrice[other]!;
        if (cost < slack[other]!) [slack[other], cameFrom[other]] = [cost, target];
        if (slack[other]! < slack[next]!) next = other;
      }
      const step = slack[next]!;
      for (let other = 0; other <= root; other++) {
        if (isReached[other]) {
          startPrice[holder[other]!]! += step;
          targetPrice[other]! -= step;
        } else slack[other]! -= step;
      }
      target = next;
    }
    for (; target !== root; target = cameFrom[target]!) holder[target] = holder[cameFrom[target]!]!;
  }
  return to.flatMap((_, target): [number, number][] =>
    holder[target]! >= 0 ? [[holder[target]!, target]] : [],
  );
}

function squaredDistance(a: Vec3, b: Vec3): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}
