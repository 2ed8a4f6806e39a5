// call: searchRange(int[] nums, int target)
// examples: 6364 d45e 7a7b
// code: search-in-rotated-sorted-array
