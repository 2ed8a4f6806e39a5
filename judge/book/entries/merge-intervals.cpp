// call: merge(int[][] intervals)
// examples: f698 001d 395e
// order: free
