// call: diffWaysToCompute(String expression)
// examples: 98b1 eb86
// settles: 48f7 bd28 d3cb
// assume: expression is a valid expression with integers in the range [0, 99]
