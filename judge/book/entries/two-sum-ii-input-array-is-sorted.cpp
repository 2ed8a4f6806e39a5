// call: twoSum(int[] numbers, int target)
// examples: d224 176a 739e
// settles: e8d5
// assume: Exactly one pair of elements of numbers adds up to target
