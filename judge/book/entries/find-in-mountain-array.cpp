// call: findInMountainArray(int[] mountainArr, int target)
// examples: 5c2b c5b0
// settles: a722
// assume: 0 <= mountainArr[i] <= 10^9
