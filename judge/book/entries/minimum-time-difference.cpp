// call: findMinDifference(String[] timePoints)
// examples: d289 7236
// assume: HH is at most 23.
// assume: MM is at most 59.
