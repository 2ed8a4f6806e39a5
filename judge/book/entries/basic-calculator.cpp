// call: calculate(String s)
// examples: 143a 6946 fbba
// settles: 09fe 6dec 77ea 8a25
// assume: s is a valid expression
