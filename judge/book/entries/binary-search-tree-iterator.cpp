// call: BSTIterator
// examples: 92a7
// settles: 5a22
// assume: root is a binary search tree
