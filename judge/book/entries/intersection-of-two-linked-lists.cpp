// call: getIntersectionNode(int intersectVal, ListNode listA, ListNode listB, int skipA, int skipB)
// examples: 86eb cd71 a44d
// settles: 14cb 17c9 2bfe 3e90 8ba8 9fc8 c41f e206
// assume: 1 <= listA.length <= 3 * 10^4
// assume: 1 <= listB.length <= 3 * 10^4
