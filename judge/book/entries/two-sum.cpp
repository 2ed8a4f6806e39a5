// call: twoSum(int[] nums, int target)
// examples: 4530 edb3 8523
// settles: b0eb f0f3
// assume: Exactly one pair of elements of nums adds up to target
