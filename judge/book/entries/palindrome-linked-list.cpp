// call: isPalindrome(ListNode head)
// examples: 2a0d dc1a

void generate(ListNode*& head, mt19937_64& random, double) {
    const vector<ListNode*> nodes = nodes_in_order(head);
    for (int i = 0; i < size_of(nodes) / 2; ++i) nodes[i]->val = nodes.rbegin()[i]->val;
    if (one_in(random, 2)) pick(random, nodes)->val ^= 1;
}

void prove() {
    PROVE(sometimes(
        generate, [](ListNode* head) { return head->val == head->next->next->val; }, list_of({4, 6, 8})));
}
