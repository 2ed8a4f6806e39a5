// call: search(int[] nums, int target)
// examples: b8f2 fc3c
// code: search-in-rotated-sorted-array
