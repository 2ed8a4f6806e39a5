// call: kthSmallestPrimeFraction(int[] arr, int k)
// examples: 61be dce3
// settles: 39e2
