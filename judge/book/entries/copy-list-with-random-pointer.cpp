// call: copyRandomList(Node head)
// examples: fd20 0d6f 1e6c
// settles: 35a9 bcac
// assume: head.length <= 1000
