// call: connect(Node root)
// examples: 5a12 f9c1
// settles: 5a68
// assume: root is a perfect binary tree
