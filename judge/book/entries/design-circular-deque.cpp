// call: MyCircularDeque
// examples: 8fb0
// settles: 33c5
// assume: At most 2000 calls will be made to insertFront, insertLast, deleteFront, deleteLast, getFront,
// getRear, isEmpty and isFull.
