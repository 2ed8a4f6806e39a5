// call: calculate(String s)
// examples: 7e8c aa9b c5aa
// settles: 1ec0 5390 b01e e98f ff71
// assume: s is a valid expression
