// call: loudAndRich(int[][] richer, int[] quiet)
// examples: 6e99 82cf
// settles: 75d2
// assume: richer is a DAG.
