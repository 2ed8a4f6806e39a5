// call: next(NestedInteger[] nestedList)
// examples: 65a6 8d53
// settles: 298d
// assume: The values of nestedList are in the range [-10^6, 10^6]
