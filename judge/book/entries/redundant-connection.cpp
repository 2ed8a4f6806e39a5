// call: findRedundantConnection(int[][] edges)
// examples: 3081 99ac
// settles: 9096
