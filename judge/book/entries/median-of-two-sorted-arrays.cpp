// call: findMedianSortedArrays(int[] nums1, int[] nums2)
// examples: ca8d 2491
// settles: 4060
// assume: nums1 is sorted in non-decreasing order
// assume: nums2 is sorted in non-decreasing order
