// call: preorder(Node root)
// examples: 4e40 6663
// settles: 8d42 bf8c
// assume: The total number of nodes is in the range [0, 10^4].
