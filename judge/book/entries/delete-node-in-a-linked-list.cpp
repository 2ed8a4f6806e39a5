// call: deleteNode(ListNode head, int node)
// examples: 573e b373
// settles: 215e 558e

bool valid(ListNode* head, int node) {
    const vector<int> values = values_in_order(head);
    return has(values, node) && values.back() != node;
}

void prove() {
    PROVE(valid(list_of({6, 8}), 6));
    PROVE(!valid(list_of({6, 8}), 8) && !valid(list_of({6, 8}), 7));
}
