// call: selfDividingNumbers(int left, int right)
// examples: 53e5 ad23
// order: fixed
