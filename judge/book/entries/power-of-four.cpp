// call: isPowerOfFour(int n)
// examples: 7094 67cc 5c30
// code: power-of-two
