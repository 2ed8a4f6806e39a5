// call: calculate(String s)
// examples: 7e8c aa9b c5aa
// settles: 5390 e98f
// assume: s consists of digits, '+', '-', '*', '/', and ' '
// assume: s is a valid expression
