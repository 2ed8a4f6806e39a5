// call: levelOrder(Node root)
// examples: 685d 622a
// settles: bf8c
