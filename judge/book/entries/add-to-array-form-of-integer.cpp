// call: addToArrayForm(int[] num, int k)
// examples: bd3f 10a4 5800
// assume: num.length == 1 or num[0] != 0
