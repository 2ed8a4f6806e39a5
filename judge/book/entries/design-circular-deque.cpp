// call: MyCircularDeque
// examples: 8fb0
// settles: 33c5
// assume: At most 2000 calls will be made in total.
