// call: eventualSafeNodes(int[][] graph)
// examples: 396c 04d4
// settles: fc34
// assume: 1 <= sum(graph[i].length) <= 4 * 10^4
