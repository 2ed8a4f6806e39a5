// call: postorder(Node root)
// examples: e799 3d36
// settles: 8d42 bf8c
// assume: The total number of nodes is in the range [0, 10^4].
