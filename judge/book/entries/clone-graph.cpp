// call: cloneGraph(Node node)
// examples: 6627 167a f9c1
// settles: 2449 3a47 89ab dbb9 f535
// assume: node.length <= 100
