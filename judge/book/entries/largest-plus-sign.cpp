// call: orderOfLargestPlusSign(int n, int[][] mines)
// examples: ce08 245f
// settles: f312
