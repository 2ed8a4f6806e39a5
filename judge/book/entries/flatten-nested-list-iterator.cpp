// call: next(NestedInteger[] nestedList)
// examples: 65a6 8d53
// settles: 298d
// assume: -10^6 <= nestedList[i] <= 10^6
